/* Adds counters to a block of the program's code. Only entries, returns and far jumps call out of it. */

/* Cachegrind counts this many instructions at a time. Doing the same gives its total even where one of them faults. */
#define LONGEST_PIECE 16

typedef struct {
  IRSB *out;
  const VexGuestLayout *layout;
  /* Seen, but not yet counted. */
  Instruction *pending[LONGEST_PIECE];
  Int pending_count;
  Instruction *last;
  Addr last_address;
  /* By temporary. */
  const IRExpr **definitions;
  /* A lower stack pointer that has not been noted yet. */
  IRExpr *lowered_sp;
} Block;

static IRExpr *constant(UWord value) { return mkIRExpr_HWord(value); }

static IRExpr *value_of(Block *block, IRExpr *expression) {
  IRTemp temporary = newIRTemp(block->out->tyenv, typeOfIRExpr(block->out->tyenv, expression));
  addStmtToIRSB(block->out, IRStmt_WrTmp(temporary, expression));
  return IRExpr_RdTmp(temporary);
}

static IRExpr *load(Block *block, IRExpr *address) { return value_of(block, IRExpr_Load(Iend_LE, Ity_I64, address)); }

static IRExpr *binary(Block *block, IROp operation, IRExpr *left, IRExpr *right) {
  return value_of(block, IRExpr_Binop(operation, left, right));
}

static void increase(Block *block, IRExpr *address, IRExpr *amount) {
  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, address, binary(block, Iop_Add64, load(block, address), amount)));
}

static IRExpr *stack_pointer(Block *block) { return value_of(block, IRExpr_Get(block->layout->offset_SP, Ity_I64)); }

static void call(Block *block, const HChar *name, void *helper, IRExpr *first, IRExpr *second, IRExpr *guard) {
  IRDirty *dirty = unsafeIRDirty_0_N(0, name, VG_(fnptr_to_fnentry)(helper), mkIRExprVec_2(first, second));
  if (guard) dirty->guard = guard;
  addStmtToIRSB(block->out, IRStmt_Dirty(dirty));
}

static void count_pending(Block *block) {
  Int length = block->pending_count, own = 0;
  if (length == 0) return;
  Piece *piece = piece_of(block->pending, length);
  Bool is_partial = has_regions() || counts_windows;
  IRExpr *counter = constant((UWord)&piece->counts[!is_partial]);
  if (is_partial) counter = binary(block, Iop_Add64, counter, load(block, constant((UWord)&live.counter_offset)));
  increase(block, counter, constant(1));
  for (Int index = 0; index < length; index++) own += block->pending[index]->file->is_own;
  if (own > 0) increase(block, constant((UWord)&live.own), constant(own));
  if (own < length) increase(block, constant((UWord)&live.foreign), constant(length - own));
  block->pending_count = 0;
}

static void note_lowered_sp(Block *block) {
  if (!block->lowered_sp) return;
  IRExpr *place = constant((UWord)&live.lowest_sp), *lowest = load(block, place);
  IRExpr *is_lower = binary(block, Iop_CmpLT64U, block->lowered_sp, lowest);
  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, place, value_of(block, IRExpr_ITE(is_lower, block->lowered_sp, lowest))));
  block->lowered_sp = NULL;
}

/* Of a row of pushes, only the last needs noting. A pointer that is loaded is an old one, or another stack's. */
static void watch_sp(Block *block, IRExpr *sp) {
  const IRExpr *made = sp->tag == Iex_RdTmp ? block->definitions[sp->Iex.RdTmp.tmp] : NULL;
  if (!made || made->tag != Iex_Binop) return;
  const IRExpr *from = made->Iex.Binop.arg1, *by = made->Iex.Binop.arg2;
  Bool is_step = by->tag == Iex_Const && by->Iex.Const.con->tag == Ico_U64 && (Long)by->Iex.Const.con->Ico.U64 > 0;
  if (is_step && made->Iex.Binop.op == Iop_Add64) return;
  if (!is_step || !block->lowered_sp || !eqIRAtom(from, block->lowered_sp)) note_lowered_sp(block);
  block->lowered_sp = sp;
}

static Bool may_leave_function(Block *block, Addr target) {
  const HChar *name;
  return starts_function(target) || (has_symbol(block->last) && !VG_(get_fnname)(VG_(current_DiEpoch)(), target, &name));
}

static void note_site(Block *block) {
  addStmtToIRSB(block->out, IRStmt_Store(Iend_LE, constant((UWord)&stack.site), constant((UWord)site_at(block->last))));
}

static void note_entry(Block *block, Instruction *entry, Addr address) {
  IRExpr *guard = NULL;
  if (awaits_turns() && entry->object->is_own) call(block, "take_turns", take_turns, constant(0), constant(0), NULL);
  if (!has_symbol(entry)) guard = binary(block, Iop_CmpNE64, load(block, constant((UWord)&stack.site)), constant(0));
  else if (!starts_function(address)) return;
  call(block, "enter", enter, constant((UWord)entry), stack_pointer(block), guard);
  if (entry->function->role) call(block, "play_role", play_role, constant((UWord)entry), constant(0), NULL);
  if (entry->function->heap) call(block, "begin_request", begin_request, constant((UWord)entry), constant(0), NULL);
}

/* Each round of a `rep` instruction is a jump to itself, and any other way out completes it. */
static void note_completion(Block *block, Addr target, IRExpr *guard) {
  if (!block->last->repeats || target == block->last_address) return;
  IRExpr *amount = guard ? value_of(block, IRExpr_Unop(Iop_1Uto64, guard)) : constant(1);
  IRExpr *is_inside = binary(block, Iop_CmpNE64, load(block, constant((UWord)&live.counter_offset)), constant(0));
  amount = binary(block, Iop_And64, amount, value_of(block, IRExpr_Unop(Iop_1Uto64, is_inside)));
  increase(block, constant((UWord)&block->last->completions), amount);
}

static Bool ends_in_call(const IRSB *in, Addr address) {
#if defined(VGA_arm64)
  /* VEX takes every `b` for a call too. These are `bl` and `blr`. */
  UInt bits = *(const UInt *)address;
  return (bits & 0xfc000000) == 0x94000000 || (bits & 0xfffffc1f) == 0xd63f0000;
#else
  return in->jumpkind == Ijk_Call;
#endif
}

static void note_ending(Block *block, const IRSB *in) {
  Bool is_direct = in->next->tag == Iex_Const;
  if (is_direct) note_completion(block, in->next->Iex.Const.con->Ico.U64, NULL);
  if (in->jumpkind == Ijk_Ret) {
    call(block, "on_return", on_return, stack_pointer(block), in->next, NULL);
  } else if (ends_in_call(in, block->last_address)) {
    site_at(block->last)->is_call = True;
    note_site(block);
  } else if (!is_direct) {
    note_site(block);
    IRExpr *sp = stack_pointer(block);
    IRExpr *depth = binary(block, Iop_Sub64, load(block, constant((UWord)&live.top_sp)), sp);
    call(block, "land", land, sp, in->next, binary(block, Iop_CmpLT64U, constant(NEAR), depth));
  } else if (may_leave_function(block, in->next->Iex.Const.con->Ico.U64)) {
    note_site(block);
  }
}

static IRSB *instrument(VgCallbackClosure *closure, IRSB *in, const VexGuestLayout *layout,
                        const VexGuestExtents *extents, const VexArchInfo *host, IRType guest_word, IRType host_word) {
  const IRExpr *definitions[in->tyenv->types_used + 1];
  Block block = {.out = deepCopyIRSBExceptStmts(in), .layout = layout, .definitions = definitions};
  VG_(memset)(definitions, 0, sizeof definitions);
  if (translated) VG_(addToXA)(translated, &closure->nraddr);
  for (Int index = 0; index < in->stmts_used; index++) {
    IRStmt *statement = in->stmts[index];
    if (statement->tag == Ist_IMark) {
      Addr address = statement->Ist.IMark.addr;
      Instruction *instruction = instruction_at(address, statement->Ist.IMark.len);
      if (block.last) note_completion(&block, address, NULL);
      else note_entry(&block, instruction, address);
      if (block.pending_count == LONGEST_PIECE) count_pending(&block);
      block.pending[block.pending_count++] = block.last = instruction;
      block.last_address = address;
    } else if (statement->tag == Ist_Exit && block.last) {
      Addr target = statement->Ist.Exit.dst->Ico.U64;
      count_pending(&block);
      note_lowered_sp(&block);
      note_completion(&block, target, statement->Ist.Exit.guard);
      if (may_leave_function(&block, target)) note_site(&block);
    } else if (statement->tag == Ist_WrTmp) {
      definitions[statement->Ist.WrTmp.tmp] = statement->Ist.WrTmp.data;
    } else if (statement->tag == Ist_Put && statement->Ist.Put.offset == layout->offset_SP) {
      watch_sp(&block, statement->Ist.Put.data);
    } else if (statement->tag == Ist_LLSC && !statement->Ist.LLSC.storedata) {
      /* A store between the two halves could make the second fail for ever. */
      count_pending(&block);
    }
    addStmtToIRSB(block.out, statement);
  }
  count_pending(&block);
  note_lowered_sp(&block);
  if (block.last) note_ending(&block, in);
  return block.out;
}
