import { createRequire as makeRequire } from "node:module";
const require = makeRequire(import.meta.url);
import {
  csvLine
} from "./chunk-SQJFXRXV.js";
import {
  changedWorkloads,
  deepestPaths,
  headline,
  outline,
  regionTable,
  seriesOf,
  sizeCauses,
  sizeTable,
  sizeTables,
  sourceLine,
  trendLine
} from "./chunk-22VX2AX4.js";
import {
  byDirection,
  code,
  functionLink,
  join,
  paragraph,
  phrase,
  quiet,
  say,
  signedCell,
  withLinks,
  word,
  wording
} from "./chunk-UYJAVDCH.js";
import {
  clip,
  escapeHtml,
  printable,
  printableLines
} from "./chunk-AO3YYM4D.js";
import {
  diffArrays
} from "./chunk-BG76LHKF.js";
import {
  MOST_ASSEMBLY
} from "./chunk-I2ZXZJQD.js";
import {
  formatBytes,
  formatCount,
  formatGrowth,
  maximum,
  shortCommit,
  signed
} from "./chunk-KOU3D366.js";
import {
  SIDES,
  change,
  mapSides,
  percentOf
} from "./chunk-FVMYYQIV.js";
import {
  byText,
  ensure,
  groupBy,
  sum
} from "./chunk-Q2GDFJVG.js";
import {
  METRICS,
  METRIC_NAMES,
  isWorseDown,
  reportedName,
  sizeName
} from "./chunk-CRB4V5JH.js";

// src/render/exports/exports.ts
var LONGEST_NAME = 1024;
var NANOSECONDS = 1e9;
var json = (value) => `${JSON.stringify(value, null, 2)}
`;
function headFigures({ metrics, instability, timing }) {
  return METRIC_NAMES.flatMap((metric) => {
    const value = metrics[metric]?.head ?? null;
    const range = metric === "wallSeconds" ? timing?.head : instability?.ranges.head[metric];
    return value === null ? [] : { metric, value, range };
  });
}
function headSizes({ sizes }) {
  return sizes.flatMap(
    ({ path, variant, total }) => total.head === null ? [] : { name: reportedName(path, variant), value: total.head }
  );
}
function renderBencher(report) {
  const measure = ({ metric, value, range }) => {
    const slug = metric === "wallSeconds" ? "latency" : metric.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    const scaled = (figure2) => metric === "wallSeconds" ? Math.round(figure2 * NANOSECONDS) : figure2;
    return [
      slug,
      { value: scaled(value), ...range && { lower_value: scaled(range.min), upper_value: scaled(range.max) } }
    ];
  };
  const benchmarks = /* @__PURE__ */ new Map();
  for (const workload of report.workloads) {
    const figures = headFigures(workload);
    if (figures.length > 0) benchmarks.set(clip(workload.name, LONGEST_NAME), Object.fromEntries(figures.map(measure)));
  }
  for (const { name, value } of headSizes(report)) benchmarks.set(name, { ...benchmarks.get(name), size: { value } });
  return json(Object.fromEntries(benchmarks));
}
function renderBenchmarkAction(report) {
  const workloads = report.workloads.flatMap(
    (workload) => headFigures(workload).filter(({ metric }) => !isWorseDown(metric)).map(({ metric, value, range }) => {
      const { label, unit } = METRICS[metric];
      const spread = range && { range: `\xB1 ${Number(((range.max - range.min) / 2).toPrecision(6))}` };
      return {
        name: `${clip(workload.name, LONGEST_NAME)}: ${label}`,
        unit: unit === "count" ? label : unit,
        value,
        ...spread
      };
    })
  );
  const sizes = headSizes(report).map(({ name, value }) => ({ name: `${name}: size`, unit: "bytes", value }));
  return json([...workloads, ...sizes]);
}
function* csvLines(report) {
  for (const row of csvRows(report)) yield csvLine(row);
}
function csvRows({ workloads, sizes }) {
  const row = (kind, subject, name, file, value) => [
    kind,
    subject,
    name,
    file,
    value.base,
    value.head,
    value.delta,
    percentOf(value)
  ];
  const named = (kind, subject, parts) => parts.map((part) => row(kind, subject, part.name, part.file ?? "", part));
  const keyed = (kind, subject, parts) => Object.entries(parts).map(([name, value]) => row(kind, subject, name, "", value));
  return [
    ["kind", "subject", "name", "file", "base", "head", "delta", "percent"],
    ...workloads.flatMap(({ name, metrics, perUnit, perSecond, components, functions, other }) => [
      ...keyed("metric", name, metrics),
      ...keyed("per-unit", name, perUnit),
      ...keyed("per-second", name, perSecond),
      ...named("component", name, components),
      ...named("function", name, functions),
      row("other", name, "", "", other)
    ]),
    ...sizes.flatMap((size) => {
      const { text: text3, data, bss, total, flash, ram, regions = [], sections, symbols, frames = [], types = [] } = size;
      const name = reportedName(size.path, size.variant);
      return [
        ...keyed("size", name, { text: text3, data, bss, total, ...flash && ram && { flash, ram } }),
        ...named("region", name, regions),
        ...named("section", name, sections),
        ...named("symbol", name, symbols),
        ...named("frame", name, frames),
        ...named("type", name, types)
      ];
    })
  ];
}

// src/render/exports/speedscope.ts
var MOST_WORKLOADS = 20;
function renderSpeedscope(report) {
  const frames = [];
  const numbers = /* @__PURE__ */ new Map();
  const numberOf = ({ name, file }) => ensure(numbers, JSON.stringify([name, file]), () => frames.push({ name, ...file !== null && { file } }) - 1);
  const profiles = [.../* @__PURE__ */ new Set([...changedWorkloads(report), ...report.workloads])].filter(({ metrics }) => metrics.instructions.head !== null).slice(0, MOST_WORKLOADS).flatMap((workload) => profilesOf(workload, numberOf));
  const $schema = "https://www.speedscope.app/file-format-schema.json";
  return `${JSON.stringify({ $schema, exporter: "Hotline", name: "Instructions", shared: { frames }, profiles })}
`;
}
function profilesOf(workload, numberOf) {
  const { name, metrics, tree = flatTree(workload) } = workload;
  const stacks = [];
  for (const [node, parent] of tree.parent.entries()) {
    const frame = node === 0 ? { name, file: null } : tree.frames[tree.frame[node] ?? 0];
    stacks.push([...stacks[parent] ?? [], numberOf(frame ?? { name: "", file: null })]);
  }
  return SIDES.toReversed().filter((side) => metrics.instructions[side] !== null).map((side) => ({
    type: "sampled",
    name: `${name} on ${side}`,
    unit: "none",
    startValue: 0,
    endValue: sum(tree[side]),
    samples: stacks.filter((_, node) => tree[side][node]),
    weights: tree[side].filter(Boolean)
  }));
}
function flatTree({ profile, metrics }) {
  const countsOn = (side) => {
    const counts = profile.map((row) => row[side] ?? 0);
    return [Math.max((metrics.instructions[side] ?? 0) - sum(counts), 0), ...counts];
  };
  return {
    frames: profile,
    frame: [0, ...profile.keys()],
    parent: [-1, ...profile.map(() => 0)],
    base: countsOn("base"),
    head: countsOn("head")
  };
}

// page:src/render/page/main.ts
var text = '"use strict";(()=>{var Wn=/[\\p{Cc}\\p{Cs}\\u061c\\u200e\\u200f\\u2028-\\u202e\\u2066-\\u2069]/gu,Bn=/[\\x00-\\x08\\x0b\\x0d-\\x1f\\x7f-\\x9f\\u2028-\\u202e\\u2066-\\u2069]/g;function C(t){return t.replace(Wn,e=>`	\n\\r`.includes(e)?" ":Mt(e))}function Xe(t){return t.replace(Bn,Mt)}function Mt(t){return t<" "?String.fromCharCode(9216+t.charCodeAt(0)):"\\uFFFD"}function w(t,e){return t.length<=e?t:`${t.slice(0,e-1).replace(/\\p{Cs}$/u,"")}\\u2026`}function Te(t){let e=0;return t.replace(/\\t/g,(n,o)=>{let r=4-(o+e)%4;return e+=r-1," ".repeat(r)})}function be(t){return t.charAt(0).toUpperCase()+t.slice(1)}var jn={"&":"&amp;","<":"&lt;",">":"&gt;",\'"\':"&quot;"};function Q(t){return t.replace(/[&<>"]/g,e=>jn[e]??e)}var P=["base","head"];function ve(t,e){return{base:t??null,head:e??null,delta:t==null||e==null?null:e-t}}function se({base:t,delta:e}){return t&&e!==null?100*e/t:null}function ie(t){return{base:t("base"),head:t("head")}}function ae(t){return t==="base"?"head":"base"}function Ct(t){return String(t).replace(/\\d+/,e=>e.replace(/\\B(?=(\\d{3})+$)/g,","))}var ye={group:null,unit:"count",worse:"up",noise:"exact",engine:"cachegrind"},le={...ye,group:"cache"},Lt={...ye,group:"branches"},Ee={...ye,group:"memory",unit:"bytes",engine:"tracer"},$e={group:"time",unit:"seconds",worse:"up",noise:"sampled",engine:"hyperfine"},kt={group:"counters",unit:"count",worse:"up",noise:"sampled",engine:"perf"},ee={instructions:{...ye,label:"instructions",budget:"instructions"},ownInstructions:{...ye,label:"own instructions",budget:"own-instructions"},estimatedCycles:{...le,label:"estimated cycles",budget:"estimated-cycles"},dataReads:{...le,label:"data reads",budget:"data-reads"},dataWrites:{...le,label:"data writes",budget:"data-writes"},l1InstructionMisses:{...le,label:"L1 instruction misses",budget:"l1-instruction-misses"},l1DataMisses:{...le,label:"L1 data misses",budget:"l1-data-misses"},lastLevelMisses:{...le,label:"last-level misses",budget:"last-level-misses"},branches:{...Lt,label:"branches",budget:"branches"},mispredictions:{...Lt,label:"mispredictions",budget:"mispredictions"},allocations:{...Ee,label:"allocations",budget:"allocations",unit:"count"},allocatedBytes:{...Ee,label:"bytes allocated",budget:"allocated"},peakHeapBytes:{...Ee,label:"peak heap",budget:"peak-heap"},peakStackBytes:{...Ee,label:"peak stack",budget:"peak-stack"},wallSeconds:{...$e,label:"wall time",budget:"wall-time"},userSeconds:{...$e,label:"user time",budget:"user-time"},systemSeconds:{...$e,label:"system time",budget:"system-time"},peakMemoryBytes:{...$e,label:"peak memory",budget:"peak-memory",unit:"bytes"},cycles:{...kt,label:"cycles",budget:"cycles"},instructionsPerCycle:{...kt,label:"instructions per cycle",budget:"instructions-per-cycle",unit:"ratio",worse:"down"}},Qe=Object.keys(ee),Oe=Qe.filter(t=>ee[t].group&&ee[t].engine==="cachegrind"),Tt=["allocations","allocatedBytes","peakHeapBytes","peakStackBytes"],Pe={size:{label:"size",budget:"size",description:"each binary\'s total size"},flash:{label:"flash",budget:"flash",description:"the bytes that each binary\'s image holds"},ram:{label:"RAM",budget:"ram",description:"each binary\'s static RAM"},stackFrame:{label:"stack frame",budget:"stack-frame",description:"the stack frame of any one function"}},Qo=Object.keys(Pe);function vt(t){return t in Pe}var Ie="\\u2013",Dn="\\u2212";function et(t,e){return`${t<0?Dn:""}${Ct(Math.abs(t).toFixed(e))}`}function Hn(t){let e=t===0?0:1-Math.floor(Math.log10(Math.abs(t)));return et(t,Math.min(Math.max(e,2),12))}var b=t=>et(Math.round(t),0);var tt=t=>`${Hn(t)}%`,ce=t=>t>0&&t<5e-4?"<0.1%":`${et(100*t,1)}%`;function Et(t){return(vt(t)?Pe[t]:ee[t]).label}function T(t,e=b){return`${t>0?"+":""}${e(t)}`}function V(t,e=b){return t==null?Ie:e(t)}function nt(t,e=b){let n=se(t);return n!==null?T(n,tt):t.delta===null?Ie:T(t.delta,e)}function I({base:t,head:e},n=b){let[o,r]=[V(t,n),V(e,n)];return t===null||o===r?r:`${o} \\u2192 ${r}`}function j(t,e,n=`${e}s`){return`${b(t)} ${t===1?e:n}`}function E(t){return t.reduce((e,n)=>Math.max(e,n??0),0)}function v(t){let e=0;for(let n of t)e+=n??0;return e}function ue(t,e,n){let o=t.get(e);if(o!==void 0||t.has(e))return o;let r=n();return t.set(e,r),r}function xe(t,e){let n=new Map;for(let o of t)ue(n,e(o),()=>[]).push(o);return n}function $t(t,e){return[...xe(t,e).values()].map(([n])=>n)}function Ot(t){let e=new Map;return n=>ue(e,n,()=>t(n))}function G(t,e){let n,o=-1/0;for(let r of t){let s=e(r);(n===void 0||s>o)&&([n,o]=[r,s])}return n}function me(t,e){return+(t>e)-+(t<e)}var _n=.1;function Un({metrics:t,layoutDelta:e,spread:n}){let{delta:o}=t.instructions;return o!==null&&Math.abs(o-e)>n}function zn({metrics:t,instability:e}){return Tt.filter(n=>{let{base:o,delta:r}=t[n]??{},s=P.map(i=>{let a=e?.ranges[i][n];return a?a.max-a.min:e?_n*(o??0):0});return Math.abs(r??0)>Math.max(...s)})}function Kn(t){let{status:e,metrics:n,functions:o,timing:r}=t;return zn(t).length>0||e!=="compared"||o.length>0||r?.significant?!1:!n.instructions.delta&&!n.ownInstructions.delta&&!Vn(n)}function Vn(t){return Oe.some(e=>t[e]?.delta)}function Pt({workloads:t,budgets:e}){let n=new Set(e.filter(s=>s.broken).map(s=>s.subject)),o=({name:s})=>Number(n.has(s)),r=s=>Un(s)?Math.abs(se(s.metrics.instructions)??0):0;return t.filter(s=>s.status==="compared"&&!Kn(s)).sort((s,i)=>o(i)-o(s)||r(i)-r(s))}function p(t,e={},...n){let o=Object.assign(document.createElement(t),e);return o.append(...n),o}function H(t){let e=document.getElementById(t);if(!e)throw new Error(`The page has no #${t}`);return e}function q(t,e,n){let o=p("select",{ariaLabel:t,title:t,onchange:n});return Ne(o,e),o}function Ne(t,e){t.replaceChildren();for(let n of e)t.append(p("option",{},n))}function F(t,e,n){return p("button",{type:"button",title:e,ariaLabel:e,onclick:n},t)}function de(t,e,n){let o=p("input",{type:"search",placeholder:`${e}  /`,ariaLabel:t});return o.oninput=()=>n.input?.(o.value),o.onkeydown=r=>{r.key==="Enter"&&n.enter?.(r.shiftKey?-1:1),r.key==="Escape"&&(r.preventDefault(),o.blur())},o}function ot(t){return!(t.target instanceof HTMLInputElement)&&!t.ctrlKey&&!t.metaKey&&!t.altKey}function he(t,e){addEventListener("keydown",n=>{t.hidden||!Object.hasOwn(e,n.key)||!ot(n)||(n.preventDefault(),e[n.key]?.())})}function It(t,e){let n=[],o=t.toLowerCase(),r=0;for(let s=e?o.indexOf(e):-1;s>=0;s=o.indexOf(e,r))n.push(t.slice(r,s),p("mark",{},t.slice(s,s+e.length))),r=s+e.length;return[...n,t.slice(r)]}var Gn=120;function A(t){return typeof t=="string"?t===""?[]:[{text:C(t)}]:Array.isArray(t)?t:[t]}function k(t,...e){return t.flatMap((n,o)=>[...A(n),...A(e[o]??"")])}function L(t,e){return t.map(A).filter(o=>o.length>0).flatMap((o,r)=>r===0?o:[{text:e},...o])}var $=(t,e=Gn)=>({text:C(w(t,e)),code:!0}),te=t=>A(t).map(e=>({...e,strong:!0})),Se=(t,e)=>A(t).map(n=>({...n,tone:e})),N=t=>Se(t,"quiet"),Nt=t=>t.map(({text:e})=>e).join("");function ne(t,e,n,o,r="head"){return o&&!n.startsWith("<")?{...$(t),place:{workload:e,file:n,side:r,line:o}}:$(t)}function D(t,e,n){return{...$(t),place:{workload:e,file:n,function:t}}}function At(t,e=[],n){let o=e.filter(({place:r})=>r&&n?.(r));return L([t,L(o," ")]," \\xB7 ")}var Y=t=>({kind:"paragraph",phrase:A(t)}),Ft=t=>({kind:"heading",phrase:A(t)});function we(t,e,n){if(t.length===0)return[];let o=n&&t.length>n.after+1?t.slice(0,n.after):t,r=o.map(c=>e.map(({cell:l})=>A(l(c)))),s=e.map((c,l)=>l===0||r.some(u=>u[l]?.length));n&&o!==t&&r.push(qn(t.slice(o.length),e,n));let i=c=>c.filter((l,u)=>s[u]),a=e.map(({title:c,numeric:l=!1})=>({title:A(c),numeric:l}));return[{kind:"table",columns:i(a),rows:r.map(i)}]}function qn(t,e,{noun:n="rows",total:o}){let r=o?.(t);return e.map(({cell:s,numeric:i},a)=>a===0?N(`${b(t.length)} more ${n}`):r&&i?A(s(r)):[])}function Wt(t,e){return e?Se(t,e>0?"bad":"good"):N(t)}function Z(t){return t==null?[]:Wt(T(t),t)}function rt(t,e=b,{strong:n=!1}={}){let{delta:o}=t;if(o===null)return[];if(o===0)return N("0");let r=se(t),s=r===null?"":` (${T(r,tt)})`;return Wt(k`${{text:T(o,e),strong:n}}${s}`,o)}function Bt(t,e=()=>b){return[{title:"Base",numeric:!0,cell:o=>V(t(o).base,e(o)).replace(Ie,"")},{title:"Head",numeric:!0,cell:o=>V(t(o).head,e(o))},{title:"Change",numeric:!0,cell:o=>rt(t(o),e(o))}]}function oe(t){let{workload:e,file:n}=t,o="line"in t?{view:"source",workload:e,file:n??"",side:t.side,line:String(t.line)}:{view:"functions",workload:e,function:t.function,in:n??""};if(Object.values(o).some(s=>s.length>4096))return null;let r=`#${new URLSearchParams(o)}`;return r.length>4096?null:r}var Yn={note:"\\u21B3 ",rest:"\\u2026 "},jt=({role:t,text:e})=>(Yn[t]??"")+e;var Zn={pass:"\\u2713",grew:"\\u2191",fail:"\\u2715",accepted:"!",error:"\\u2715",warning:"!",measured:"\\u2022"},Jn={removed:"\\u2212",added:"+"};function Ae(t,{sortable:e=!1}={}){return t.map(n=>Xn(n,e)).join(`\n`)}function Xn(t,e){switch(t.kind){case"status":return`<p class="status ${t.status}"><i aria-hidden="true">${Zn[t.status]}</i><span>${_(t.phrase)}</span></p>`;case"heading":return`<h3>${_(t.phrase)}</h3>`;case"paragraph":return`<p>${_(At(t.phrase,t.links,oe))}</p>`;case"list":return`<ul>${t.items.map(n=>`<li>${_(n)}</li>`).join("")}</ul>`;case"table":return Qn(t,e);case"diff":return`<div class="frame"><table class="diff">${t.lines.map(eo).join("")}</table></div>`;case"verbatim":return`<pre>${Q(t.lines.join(`\n`))}</pre>`;case"fold":return`<details><summary>${_(t.title)}</summary>${Ae(t.blocks,{sortable:e})}</details>`}}function Qn({columns:t,rows:e},n){let o=i=>t[i]?.numeric?\' class="number"\':"",r=t.map(({title:i},a)=>{let c=_(i);return`<th scope="col"${o(a)}>${n?`<button type="button">${c}</button>`:c}</th>`}),s=e.map(i=>`<tr>${i.map((a,c)=>`<td${o(c)}>${_(a)}</td>`).join("")}</tr>`);return`<div class="frame"><table><thead><tr>${r.join("")}</tr></thead><tbody>${s.join("")}</tbody></table></div>`}function eo(t){let{role:e,count:n,text:o}=t;if(e==="header")return`<tr class="header"><td colspan="3">${Q(o)}</td></tr>`;let r=[Jn[e]??"",n,jt(t)];return`<tr class="${e}">${r.map(s=>`<td>${Q(s)}</td>`).join("")}</tr>`}function _(t){return t.map(to).join("")}function to({text:t,code:e,strong:n,tone:o,place:r,bar:s}){if(s)return no(s.base,s.head);let i=e?`<code>${Q(t)}</code>`:Q(t);n&&(i=`<strong>${i}</strong>`),o&&(i=`<span class="${o}">${i}</span>`);let a=r&&oe(r);return a?`<a href="${Q(a)}">${i}</a>`:i}var Re=t=>`${(100*t).toFixed(2)}%`;function no(t,e){let n=`<i class="${e>t?"more":"less"}" style="width:${Re(Math.abs(e-t))}"></i>`;return`<span class="bar" aria-hidden="true"><i style="width:${Re(Math.min(t,e))}"></i>${t===e?"":n}</span>`}function Dt(t,e,n){let o=[];for(let[r,s]of t.parent.entries()){let{name:i="",file:a=null}=r===0?{name:e}:t.frames[t.frame[r]??0]??{},c={base:t.base[r]??0,head:t.head[r]??0};o.push({id:r,name:i,file:a,parent:o[s],children:[],costs:{...c},own:c,width:n(c)})}for(let r of o.toReversed())if(r.children.sort((s,i)=>i.width-s.width||me(s.name,i.name)),!!r.parent){r.parent.children.push(r),r.parent.width+=r.width;for(let s of P)r.parent.costs[s]+=r.costs[s]}return o}function Ht(t,e){let n=[];for(let r=t.parent;r;r=r.parent)n.unshift(r);let o=[{flame:t,depth:n.length,left:0,width:1}];for(let{flame:r,depth:s,left:i}of o){let a=i;for(let c of r.children){let l=c.width/(t.width||1);l>=e&&o.push({flame:c,depth:s+1,left:a,width:l}),a+=l}}return[...n.map((r,s)=>({flame:r,depth:s,left:0,width:1})),...o]}var _t=22,oo=.001,ro="This workload has no tree of calls. The tracer gives one for workloads that moved, or with --explain always.",so=({base:t,head:e})=>Math.max(t,e),Ut=({base:t,head:e})=>Math.abs(e-t),Fe=class{constructor(e,n){this.panel=e;this.go=n;let o=()=>n({zoom:null}),r=[F("Show all","Zoom out (Esc)",o),this.#r,this.#a,this.#n,this.#o],s=p("div",{className:"top"},p("div",{className:"tools"},...r),this.#t);e.append(s,this.#e),he(e,{"/":()=>this.#o.select(),Escape:o})}panel;go;#e=p("div",{className:"flames",role:"group",ariaLabel:"Flame graph"});#t=p("p",{className:"detail"});#n=p("output",{className:"quiet"});#r=q("Width of the frames",["Width by cost","Width by change"],()=>this.go({width:this.#r.selectedIndex?"change":null}));#o=de("Find a function","Find a function",{input:e=>this.go({match:e||null},{replaces:!0}),enter:e=>this.#l(e)});#a=p("div",{className:"legend quiet"},p("span",{className:"more"},"more on head"),p("span",{className:"less"},"less"),p("span",{},"the same"));#s;show(e,n){let o=e.status==="compared"&&e.tree?.head.some((c,l)=>c!==e.tree?.base[l]),r=!!o&&n.get("width")==="change";Object.assign(this.#r,{hidden:!o,selectedIndex:Number(r)});let s=e.tree?Dt(e.tree,e.name,r?Ut:so):[],i=s[Number(n.get("zoom"))],a=i??s[0];return this.panel.classList.toggle("empty",!a),this.panel.classList.toggle("alone",e.status!=="compared"),this.#o.value=n.get("match")??"",this.#s=a&&{workload:e,flames:s,top:a},this.#d(),a?i?null:"The address names a frame that this workload does not have.":ro}adapt(){return{zoom:null}}get#c(){let e=this.#o.value.trim().toLowerCase();return(e?this.#s?.flames.slice(1)??[]:[]).filter(({name:o})=>o.toLowerCase().includes(e)).sort((o,r)=>r.width-o.width)}#d(){if(!this.#s)return;let{workload:e,flames:n,top:o}=this.#s,r=Ht(o,oo),s=new Set(this.#c),i=r.findIndex(({flame:m})=>m===o),a=E(r.slice(i).map(({flame:m})=>Ut(m.costs))),c=this.#e.contains(document.activeElement),l=r.map(m=>this.#f(m,e,{most:a,isMatch:s.has(m.flame)}));this.#e.replaceChildren(...l),this.#e.style.height=`${(E(r.map(({depth:m})=>m))+1)*_t}px`,this.#e.classList.toggle("searched",this.#o.value.trim()!==""),this.#t.innerHTML=_(io(o,e)),l[i]?.classList.add("zoomed"),c&&l[i]?.querySelector("button")?.focus({preventScroll:!0});let u=({parent:m})=>!m||!s.has(m)&&u(m),h=v([...s].filter(u).map(({costs:m})=>m.head))/(n[0]?.costs.head||1),d=s.size>0?`${j(s.size,"frame")}, ${ce(h)} of head`:"Not found";this.#n.value=this.#o.value.trim()?d:""}#f({flame:e,depth:n,left:o,width:r},s,{most:i,isMatch:a}){let{base:c,head:l}=e.costs,u=s.status==="compared"?l-c:0,h=F(C(w(e.name,200)),Nt(zt(e,s)),()=>this.go({zoom:e.id?String(e.id):null})),d=Kt(e,s)?.place,m=d&&oe(d),g=m?[p("a",{href:m,title:"Its source",ariaLabel:`Source of ${h.textContent}`},"\\u2197")]:[],x=[u?u>0?"more":"less":"",e.file===null?"foreign":"",a?"match":""],y=p("div",{className:x.join(" ").trim()},h,...g);return Object.assign(y.style,{top:`${n*_t}px`,left:Re(o),width:Re(r)}),y.style.setProperty("--change",Math.sqrt(Math.min(1,Math.abs(u)/(i||1))).toFixed(2)),y}#l(e){let n=this.#c,o=this.#s?n.indexOf(this.#s.top):-1,r=n.at((Math.max(o,e>0?-1:0)+e)%n.length);r&&(this.go({zoom:String(r.id)}),this.#e.querySelector(".zoomed")?.scrollIntoView({block:"nearest"}))}};function zt({name:t,costs:e},{status:n}){let o=ve(n==="compared"?e.base:null,e.head);return L([k`${te($(t))} ${I(o)} instructions`,o.delta?rt(o):""],", ")}function Kt({name:t,file:e},{profile:n,name:o}){let{extent:r,line:s}=n.find(c=>c.name===t&&c.file===e)??{},i=r?.base&&!r.head?"base":"head",a=r?.[i]?.[0]??s;return e!==null&&a?ne(`${e}:${a}`,o,e,a,i):null}function io(t,e){let o=e.profile.some(({name:r,file:s})=>r===t.name&&s===t.file)?{...D(t.name,e.name,t.file),text:"callers and callees",code:!1}:"";return L([zt(t,e),Kt(t,e)??"",o]," \\xB7 ")}var ao=3,lo=6;function We(t,e){let o=co(t,e).map(l=>({row:l,at:mo(l,t)}));o.sort((l,u)=>me(l.row.file,u.row.file)||l.at-u.at||(l.row.baseLine??0)-(u.row.baseLine??0));let r=[];o.forEach(({row:l,at:u},h)=>{let d=o[h-1];d?.row.file===l.file&&d.row.defines===l.defines&&u-d.at<=ao?r.at(-1)?.push(l):r.push([l])});let s=new Map(t.map((l,u)=>[l,U(Vt(t,u))])),i=l=>E(l.map(u=>s.get(u)??0)),a=(l,u)=>Number(l.some(u)),c=({defines:l})=>l!==null;return r.sort((l,u)=>i(u)-i(l)||a(u,c)-a(l,c)||a(u,({edited:h})=>h)-a(l,({edited:h})=>h))}function Vt(t,e){let n=e;for(;t[n]?.defines!==null&&n<t.length-1;)n++;return t[n]}function co(t,e){let n=(f,R)=>U(R)-U(f),o=uo(t),r=t.filter(f=>f.defines===null&&!o.has(f)).sort(n),s=E(r.map(U))/Math.max(e.lines,lo),i=Math.ceil(e.lines/3),a=({edited:f,uses:R,text:z,baseText:K})=>f&&(R===null||z!==K),c=f=>!!(f.base||f.head||U(f)),l=r.filter(a),u=[...l.filter(c),...l.filter(f=>!c(f)).slice(0,2*i)],h=$t(r.filter(f=>f.edited&&!a(f)),({text:f})=>f?.trim()).filter((f,R)=>U(f)>=s||R===0&&u.length===0).slice(0,i),d=r.filter(f=>!f.edited&&U(f)>=s),[m,...g]=[...u,...h],x=m?[m,...[...g,...d].sort(n).slice(0,e.lines-1)]:d.slice(0,Math.ceil(e.lines/2)),y=new Set(x.map(f=>f.uses));return[...t.filter((f,R)=>f.defines!==null&&(y.has(f.defines)||y.has(Vt(t,R).uses))).slice(0,e.lines),...x]}function uo(t){let e=t.filter(r=>!r.edited&&U(r)===Math.abs(r.delta??0)),o=[...xe(e,U).values()].filter(r=>r.length===2&&v(r.map(({delta:s})=>s))===0).flat();return new Set(o.length<t.length?o:[])}function U({delta:t,beneath:e=0,metrics:n}){let o=[t,(t??0)+e,n?.estimatedCycles?.delta,n?.mispredictions?.delta];return E(o.map(r=>Math.abs(r??0)))}function mo({file:t,line:e,baseLine:n},o){if(e!==null||n===null)return e??0;let r=o.flatMap(c=>c.file===t&&c.line!==null&&c.baseLine!==null?{line:c.line,offset:c.baseLine-n}:[]),s=c=>G(r.filter(({offset:l})=>l*c>0),({offset:l})=>-Math.abs(l)),[i,a]=[s(-1),s(1)];return i?Math.min(i.line-i.offset,a?.line??1/0)-.5:a?a.line-a.offset+.5:n-.5}var st=160,it=80,Gt=3,ho=10,fo=3,po=t=>t.line??t.baseLine??0,Be=t=>({role:"note",count:"",text:C(t)});function at(t,e){let n=We(t,e),o=new Set(n.flat()),r=t.filter(a=>!o.has(a)),s=n.flatMap(go);if(r.length===0)return s;let i=v(r.map(({delta:a})=>a));return[...s,{role:"rest",count:"",text:`${i===0?"":`${T(i)} in `}${j(r.length,"more line")}`}]}function go(t){let[e]=t;if(!e)return[];let n=po(t.find(({line:l})=>l!==null)??e),o=t.every(({line:l})=>l===null)&&e.baseLine!==null?" in base":"",r=e.defines===null?"":` definition of ${w(e.defines,it)}`,s=`@@ ${w(e.file,st)}${n>0?`:${n}`:""}${o} @@${r}`,i=t.flatMap(({text:l,baseText:u})=>[l??"",u??""]).map(qt),a=Math.min(...i.filter(l=>l!=="").map(l=>l.length-l.trimStart().length)),c=l=>w(qt(l).slice(a),st);return[{role:"header",count:"",text:C(s)},...t.flatMap(l=>[...bo(l,c),...yo(l)])]}var qt=t=>C(Te(w(t,4*st))).trimEnd();function bo(t,e){let{text:n,baseText:o}=t,r=i=>i?b(i):".";if(n===null&&o===null)return[{role:"kept",count:I(t),text:"(no source)"}];if(n!==null&&o!==null&&(!t.edited||n.trim()===o.trim()))return[{role:"kept",count:t.base||t.head?I(t):".",text:e(n)}];let s=[];return o!==null&&s.push({role:"removed",count:r(t.base),text:e(o)}),n!==null&&s.push({role:"added",count:r(t.head),text:e(n)}),s}function yo(t){let{uses:e,text:n,baseText:o}=t;return[...e!==null&&n===o?[Be(`uses ${w(e,it)}, which was edited`)]:[],...xo(t),...So(t)]}function xo({library:t}){let e=t.filter(({delta:r,calls:s})=>r||s?.delta),n=e.slice(0,Gt).map(r=>Be(`${T(r.delta??0)} ${wo(r)}`)),o=e.slice(Gt).map(({delta:r})=>r);return o.length===0?n:[...n,Be(`${T(v(o))} in ${j(o.length,"more library routine")}`)]}function So({metrics:t}){let e=Oe.flatMap(o=>{let r=t?.[o]?.delta??0;return Math.abs(r)<ho?[]:`${Et(o)} ${T(r)}`}),n=[];for(;e.length>0;)n.push(Be(e.splice(0,fo).join(", ")));return n}function wo({name:t,calls:e}){let n=`in ${w(t,it)}`;return!e||e.delta===null?n:e.delta===0?e.head?`${n}, still ${j(e.head,"call")}`:n:`${n}, ${j(Math.abs(e.delta),e.delta>0?"new call":"fewer call")}`}var lt=3;var Mo=.1,Co={renamed:"renamed from",inlined:"with inlined",split:"split with"},Zt={title:"Estimated cycles",numeric:!0,cell:({metrics:t})=>Z(t?.estimatedCycles?.delta)};function Jt({paired:t}){let e=t.slice(0,lt).map(({name:n,relation:o})=>k`${Co[o]} ${$(n)}`);return L([...e,t.length>lt?`and ${b(t.length-lt)} more`:""],", ")}function ct({caused:t=0,delta:e}){return Math.abs(t)>Mo*Math.abs(e??0)?k` and ${Z(t)} beneath it`:[]}var Lo=4,ut=2,Xt=5;var ko=4;function Qt(t,e,n){let o=k`${te(D(t.name,e.name,t.file))} ${Z(t.delta)}${ct(t)}`,r=t.sameCode?"edited, with the same instructions":t.edited?"edited here":"not edited",s=L([o,r,To(t),Jt(t)],", "),i=t.calls?.delta?`${I(t.calls)} calls`:"",a=`${mt(t,e.metrics.instructions)} of the profile`,c=ct(t).length>0?vo(t):[],l=en(t.lines,n,(n.screen??1/0)-ko-2*c.length),u=at(t.lines,l);return[{kind:"paragraph",phrase:L([s,i,a]," \\xB7 "),links:Eo(We(t.lines,l),e.name)},...u.length>0?[{kind:"diff",lines:u}]:[],...c]}function en(t,e,n){return e.lines<=1||at(t,e).length<=n?e:en(t,{...e,lines:e.lines-1},n)}function To({inlinedInto:t=[]}){let e=t.length>ut?` and ${b(t.length-ut)} more`:"",n=t.slice(0,ut).map(o=>$(o));return n.length>0?k`inlined into ${L(n,e?", ":" and ")}${e}`:[]}function vo({name:t,path:e=[]}){let n=[t,...e].map(o=>$(o));return n.length>Xt&&n.splice(2,n.length-Xt+1,"\\u2026"),e.length>0?[Y(k`${N("Largest change beneath it:")} ${L(n," \\u2192 ")}`)]:[]}function mt(t,e){let n=o=>t[o]===null||!e[o]?null:t[o]/e[o];return I({base:n("base"),head:n("head")},ce)}function Eo(t,e){let n=t.flatMap(r=>r.find(({edited:s})=>s)??r[0]??[]).slice(0,Lo);return n.map(({file:r,line:s,baseFile:i,baseLine:a},c)=>{let l=`${n[c-1]?.file===r?"":r}:${s??a}`;return s===null?ne(l,e,i??r,a,"base"):ne(l,e,r,s)}).filter(({place:r})=>r)}var on={rows:5e3,workloads:1,cases:0,functions:1,lines:80},dt={after:on.rows,noun:"functions"};function rn({name:t,functions:e,profile:n,metrics:o}){let r=({name:d,file:m})=>D(d,t,m),s=Bt(d=>d),i=o.instructions.head||1,a={title:"Share",numeric:!0,cell:({head:d})=>ce((d??0)/i)},c=d=>L([r(d),d.edited?Se("edited","warning"):""]," "),l=d=>L([r(d),d.file===null?N("library"):""]," "),u=we(e,[{title:"Function",cell:c},...s,Zt,a],dt),h=we(n,[{title:"Function",cell:l},...s,a],dt);return[...tn("Moved","with the library work that their lines called for",u),...tn("Hottest","by their own instructions",h)]}function tn(t,e,n){return n.length===0?[]:[Ft(k`${t} ${N(e)}`),...n]}function sn(t,e){let{name:n,file:o}=e,r=a=>a.find(c=>c.name===n&&c.file===o),s=r(t.functions),i=Y(k`${te($(n,1e3))} ${N(`in ${o??"a library"}`)}`);return[...s?Qt(s,t,on):[i],...Oo(r(t.profile),t),...$o(t,e)]}function $o(t,{name:e,file:n}){let o=t.calls.filter(i=>i.callee===e&&i.calleeFile===n),r=t.calls.filter(i=>i.caller===e&&i.callerFile===n),s=k`Calls are counted for workloads that moved, or with ${$("--explain always")}.`;return[...nn("Caller",o,({caller:i,callerFile:a})=>D(i,t.name,a)),...nn("Callee",r,({callee:i,calleeFile:a})=>D(i,t.name,a)),...t.explained?[]:[Y(N(s))]]}function Oo(t,{name:e,metrics:n}){if(!t)return[];let{file:o,line:r,extent:s,inclusive:i}=t,a=s?.base&&!s.head?"base":"head",c=r||s?.[a]?.[0],l=o!==null&&c?ne(`${o}:${c}`,e,o,c,a):null,u=`${I(t)} instructions of its own, ${mt(t,n.instructions)} of the profile`,h=[t.base||t.head||!i?u:"",i?`${I(i)} with all that it calls`:"",l?k`${r?"costliest at":"at"} ${l}`:""];return[Y(L(h," \\xB7 "))]}function nn(t,e,n){return we(e.toSorted((o,r)=>(r.instructions.head??0)-(o.instructions.head??0)),[{title:t,cell:n},{title:"Calls",numeric:!0,cell:Po},{title:"Inclusive",numeric:!0,cell:o=>V(o.instructions.head)},{title:"Change",numeric:!0,cell:o=>Z(o.instructions.delta)}],dt)}function Po({calls:t,inlined:e}){let n=t.base||t.head?I(t,b):"";return e?L([n,N("inlined")],", "):I(t,b)}var je=class{constructor(e,n){this.go=n;e.append(p("div",{},this.#n,this.#r,this.#e),this.#t),he(e,{"/":()=>this.#n.select()})}go;#e=p("div");#t=p("aside",{ariaLabel:"The chosen function",ariaLive:"polite"});#n=de("Filter by name","Filter by name",{input:e=>this.go({filter:e||null},{replaces:!0})});#r=p("p",{className:"quiet"},"No function that ran has this in its name.");#o;#a;show(e,n){let o=n.get("function"),r=o===null?e.functions[0]??e.profile[0]:an(e,n),s=e!==this.#o,i=r?.name!==this.#a?.name||r?.file!==this.#a?.file;[this.#o,this.#a]=[e,r],s&&(this.#e.innerHTML=Ae(rn(e),{sortable:!0})),(s||i)&&this.#s(e,r),this.#c(n.get("filter")??"");let a=this.#t.classList.contains("asked");return this.#t.classList.toggle("asked",o!==null),o!==null&&(i||!a)&&this.#t.getBoundingClientRect().top<0&&this.#t.scrollIntoView(),o!==null&&!r?`No function \\u201C${w(o,200)}\\u201D ran in this workload.`:null}adapt(e,n){return an(e,n)?{}:{function:null,in:null}}#s(e,n){this.#t.innerHTML=n?Ae(sn(e,n),{sortable:!0}):"",this.#t.scrollTop=0;for(let r of this.#e.querySelectorAll(".chosen"))r.classList.remove("chosen");let o=n&&oe({workload:e.name,file:n.file,function:n.name});for(let r of this.#e.querySelectorAll("a"))r.getAttribute("href")===o&&r.closest("tr")?.classList.add("chosen")}#c(e){this.#n.value=e;let n=e.trim().toLowerCase(),o=[...this.#e.querySelectorAll("tbody tr")];for(let r of o)r.hidden=!(r.querySelector("code")?.textContent??"").toLowerCase().includes(n);this.#r.hidden=!n||o.some(({hidden:r})=>!r),this.#e.hidden=!this.#r.hidden}};function an({functions:t,profile:e,calls:n},o){let r=n.flatMap(({caller:i,callerFile:a,callee:c,calleeFile:l})=>[{name:i,file:a},{name:c,file:l}]),s=[...t,...e,...r].filter(({name:i})=>i===o.get("function"));return s.find(({file:i})=>(i??"")===o.get("in"))??s[0]}var ln=()=>new URLSearchParams(location.hash.slice(1));function ht(t,e){let n=new URLSearchParams(t);for(let[o,r]of Object.entries(e))r===null?n.delete(o):n.set(o,r);return n}var De=class{constructor(e,n){this.show=e;this.adapt=n;history.scrollRestoration="manual",addEventListener("popstate",()=>this.restore()),addEventListener("scrollend",()=>this.#t(),{capture:!0}),addEventListener("click",o=>this.#n(o))}show;adapt;#e=ln();restore(){let{page:e=0,inner:n=[]}=history.state??{};this.#e=ln(),this.show(this.#e),scrollTo(0,e);for(let[o,r]of cn().entries())r.scrollTop=n[o]??r.scrollTop}go(e,{replaces:n=!1}={}){let o=this.#e,r=ht(o,{...this.adapt(e,o),...e});this.#t(),this.#e=r,`${r}`!=`${o}`&&J(()=>history[n?"replaceState":"pushState"](null,"",`#${r}`)),r.get("view")!==o.get("view")&&scrollTo(0,0),this.show(r),this.#t()}#t(){J(()=>history.replaceState({page:scrollY,inner:cn().map(e=>e.scrollTop)},""))}#n(e){let n=e.target instanceof Element?e.target.closest("a[href^=\'#\']"):null;!(n instanceof HTMLAnchorElement)||e.ctrlKey||e.metaKey||e.shiftKey||(e.preventDefault(),this.go(Object.fromEntries(new URLSearchParams(n.hash.slice(1)))))}},cn=()=>[...document.querySelectorAll("section:not([hidden]) :is(.panes, aside)")];function J(t){try{return t()}catch{return null}}function un(t){let e=/[\u2212+]?\\d[\\d,]*(\\.\\d+)?/.exec(t)?.[0];return e===void 0?-Number.MAX_VALUE:Number(e.replace("\\u2212","-").replaceAll(",",""))}function mn({target:t}){let e=t instanceof Element?t.closest("th button")?.closest("th"):null,n=e?.closest("table");if(!e||!n)return;let o=e.ariaSort?e.ariaSort==="descending":!e.classList.contains("number");fn(n,e,o),J(()=>sessionStorage.setItem(hn(n),JSON.stringify([e.textContent,o])))}function dn(t){for(let e of t.querySelectorAll("table:has(th button):not(:has([aria-sort]))")){let[n,o]=JSON.parse(J(()=>sessionStorage.getItem(hn(e)))??"[]"),r=[...e.querySelectorAll("th")].find(({textContent:s})=>s===n);r&&fn(e,r,o)}}function hn(t){let e=t.parentElement?.previousElementSibling;return[location.pathname,e?.matches("h3")&&e.textContent,t.rows[0]?.cells[0]?.textContent].join()}function fn(t,e,n){let[o]=t.tBodies,r=e.classList.contains("number");for(let a of t.querySelectorAll("th"))a.removeAttribute("aria-sort");e.setAttribute("aria-sort",n?"ascending":"descending");let s=[...o?.rows??[]].map(a=>({row:a,text:a.cells[e.cellIndex]?.textContent??""})),i=(a,c)=>r?un(a)-un(c):a.localeCompare(c);s.sort((a,c)=>n?i(a.text,c.text):i(c.text,a.text));for(let{row:a}of s)o?.append(a)}var Io=new WeakMap;function pn(t){return ue(Io,t,()=>No(t))}function No({text:t,hunks:e,basePath:n,headPath:o}){let r=Xe(t).split(`\n`);r.at(-1)===""&&r.pop();let s=e.reduce((m,{removed:g})=>m+g.length,r.length),i={base:new Uint32Array(s),head:new Uint32Array(s)},a=new Uint8Array(s),c=[],[l,u]=[0,0],h=(m,g,x)=>{m!==void 0&&n!==null&&(i.base[l]=c.push(m)),g&&u++,g&&o!==null&&(i.head[l]=u),a[l++]=Number(x)},d=m=>{for(;u<Math.min(m,r.length);)h(r[u],!0,n===null||o===null)};for(let{after:m,added:g,removed:x}of e){d(m);let y=x.map(f=>Xe(f).replaceAll(`\n`," ")),S=Math.min(g,r.length-u);for(let f=0;f<Math.max(S,x.length);f++)h(y[f],f<S,!0)}return d(r.length),{length:l,lines:{base:c,head:r},numbers:i,edited:a}}var re=(t,e)=>e==="base"?t.basePath:t.headPath,X=t=>t.headPath??t.basePath??"";function gn(t,e){let n=i=>new Map(t[i].map(a=>[a.file,a])),[o,r]=[n("base"),n("head")],s=(i,a)=>{let c=i.get(a);return i.delete(a),c};return e.map(i=>({source:i,counts:{base:s(o,i.basePath),head:s(r,i.headPath)}})).filter(({counts:i})=>i.base||i.head).sort((i,a)=>me(X(i.source),X(a.source)))}function bn(t,e=[],n=[]){let o=new Float64Array(t+1);return e.forEach((r,s)=>{r>0&&(o[r]=n[s]??0)}),o}var Ao=0,yn=0;function He(t){if(++Ao%10==0&&Date.now()-yn>=50){yn=Date.now(),setTimeout(t,0);return}let{port1:e,port2:n}=new MessageChannel;e.onmessage=()=>{e.close(),t()},n.postMessage(void 0)}var Me=class t{diff(e,n,o={}){let r;typeof o=="function"?(r=o,o={}):"callback"in o&&(r=o.callback);let s=this.castInput(e,o),i=this.castInput(n,o),a=this.removeEmpty(this.tokenize(s,o)),c=this.removeEmpty(this.tokenize(i,o));return this.diffWithOptionsObj(a,c,o,r)}diffWithOptionsObj(e,n,o,r){var s;let i=M=>{let O=[];for(let B=M;B;){let ke=B.previousComponent;delete B.previousComponent,O.push(B),B=ke}O.reverse(),m&&(O=this.expandDiscarded(O,m,o));let W=this.buildValues(O,n,e);if(W=this.postProcess(W,o),r){He(function(){r(W)});return}else return W},a=1,c=e.length+n.length;o.maxEditLength!=null&&(c=Math.min(c,o.maxEditLength));let l=(s=o.timeout)!==null&&s!==void 0?s:1/0,u=Date.now()+l,h=e.map(M=>this.normalizeToken(M,o)),d=n.map(M=>this.normalizeToken(M,o)),m=this.buildDiscardPlan(e,n,h,d,o),g=m?m.discard.oldSkNorm:h,x=m?m.discard.newSkNorm:d,y=x.length,S=g.length;if(m&&(c-=m.discard.discardedOld+m.discard.discardedNew),c<0){r&&He(function(){r(void 0)});return}let f={oldPos:-1,lastComponent:void 0},R=this.extractCommon(f,x,g,0,o);if(f.oldPos+1>=S&&R+1>=y)return i(f.lastComponent);let z=y+1,K=new Array(S+y+3);K[z]=f;let Ce=-1/0,Le=1/0;f.oldPos+1>=S&&(Le=-1),R+1>=y&&(Ce=1);let wt=()=>{for(let M=Math.max(Ce,-a);M<=Math.min(Le,a);M+=2){let O,W=K[z+M-1],B=K[z+M+1];W&&(K[z+M-1]=void 0);let ke=B&&B.oldPos-M<y,Rt=W&&W.oldPos+1<S;if(!ke&&!Rt){K[z+M]=void 0;continue}if(!Rt||ke&&W.oldPos<B.oldPos?O=this.addToPath(B,!0,!1,0,o):O=this.addToPath(W,!1,!0,1,o),R=this.extractCommon(O,x,g,M,o),O.oldPos+1>=S&&R+1>=y)return i(O.lastComponent)||!0;K[z+M]=O,O.oldPos+1>=S&&(Le=Math.min(Le,M-1)),R+1>=y&&(Ce=Math.max(Ce,M+1))}a++};if(r)(function M(){He(function(){if(a>c||Date.now()>u)return r(void 0);wt()||M()})})();else for(;a<=c&&Date.now()<=u;){let M=wt();if(M)return M}}addToPath(e,n,o,r,s){let i=e.lastComponent;return i&&!s.oneChangePerToken&&i.added===n&&i.removed===o?{oldPos:e.oldPos+r,lastComponent:{count:i.count+1,added:n,removed:o,previousComponent:i.previousComponent}}:{oldPos:e.oldPos+r,lastComponent:{count:1,added:n,removed:o,previousComponent:i}}}extractCommon(e,n,o,r,s){let i=n.length,a=o.length,c=e.oldPos,l=c-r,u=0;for(;l+1<i&&c+1<a&&this.equals(o[c+1],n[l+1],s);)l++,c++,u++,s.oneChangePerToken&&(e.lastComponent={count:1,previousComponent:e.lastComponent,added:!1,removed:!1});return u&&!s.oneChangePerToken&&(e.lastComponent={count:u,previousComponent:e.lastComponent,added:!1,removed:!1}),e.oldPos=c,l}equals(e,n,o){return o.comparator?o.comparator(e,n):e===n}normalizeToken(e,n){return n.ignoreCase&&typeof e=="string"?e.toLowerCase():e}buildDiscardPlan(e,n,o,r,s){if(s.comparator||this.equals!==t.prototype.equals)return;let i=Math.min(o.length,r.length),a=0;for(;a<i&&o[a]===r[a];)a++;let c=new Set;for(let m=a;m<o.length;m++)c.add(o[m]);let l=new Set;for(let m=a;m<r.length;m++)l.add(r[m]);function u(m,g){let x=[],y=[];for(let S=a;S<m.length;S++)!Number.isNaN(m[S])&&g.has(m[S])&&(x.push(m[S]),y.push(S));return{skNorm:x,skToOrig:y}}let h=u(o,l),d=u(r,c);return{prefixLen:a,discard:{oldSkNorm:h.skNorm,newSkNorm:d.skNorm,oldSkToOrig:h.skToOrig,newSkToOrig:d.skToOrig,discardedOld:o.length-a-h.skNorm.length,discardedNew:r.length-a-d.skNorm.length}}}expandDiscarded(e,n,o){let{prefixLen:r,discard:s}=n,i=r+s.discardedOld+s.oldSkNorm.length,a=r+s.discardedNew+s.newSkNorm.length,c=[];function l(g,x,y){if(o.oneChangePerToken)for(let S=0;S<g;S++)c.push({added:x,removed:y,count:1});else g&&c.push({added:x,removed:y,count:g})}l(r,!1,!1);let u=0,h=0,d=r,m=r;for(let g of e)if(g.added)h+=g.count;else if(g.removed)u+=g.count;else{let x=0;for(let y=0;y<g.count;y++){let S=s.oldSkToOrig[u++],f=s.newSkToOrig[h++];(S!==d||f!==m)&&(l(x,!1,!1),x=0,l(S-d,!1,!0),l(f-m,!0,!1)),x++,d=S+1,m=f+1}l(x,!1,!1)}return l(i-d,!1,!0),l(a-m,!0,!1),c}removeEmpty(e){let n=[];for(let o=0;o<e.length;o++)e[o]&&n.push(e[o]);return n}castInput(e,n){return e}tokenize(e,n){return Array.from(e)}join(e){return e.join("")}postProcess(e,n){return e}get useLongestToken(){return!1}buildValues(e,n,o){let r=e.length,s=0,i=0,a=0;for(;s<r;s++){let c=e[s];if(c.removed)c.value=this.join(o.slice(a,a+c.count)),a+=c.count;else{if(!c.added&&this.useLongestToken){let l=n.slice(i,i+c.count);l=l.map(function(u,h){let d=o[a+h];return d.length>u.length?d:u}),c.value=this.join(l)}else c.value=this.join(n.slice(i,i+c.count));i+=c.count,c.added||(a+=c.count)}}return e}};var ft=class extends Me{tokenize(e){return e.slice()}join(e){return e}removeEmpty(e){return e}},xn=new ft;function pt(t,e,n){return xn.diff(t,e,n)}var Wo=2e3,Sn=`The report has no assembly of this file. It has that only for workloads that were traced, and up to ${b(2e5)} instructions in all.`,Bo=new WeakMap;function wn(t,e){if(!t||e===0)return[];let{lines:n,counts:o,texts:r}=t;return(ue(Bo,t,()=>xe(n.keys(),i=>n[i])).get(e)??[]).map(i=>({text:r[i]??"",count:o[i]??0}))}function Rn(t){let[e,n]=[t.base.toReversed(),t.head.toReversed()],o=s=>s.map(({text:i})=>i);return(pt(o(t.base),o(t.head),{maxEditLength:Wo})??[{count:e.length,removed:!0,added:!1},{count:n.length,removed:!1,added:!0}]).flatMap(({count:s,added:i,removed:a})=>Array.from({length:s},()=>({base:!i&&e.pop()||null,head:!a&&n.pop()||null})))}var Mn=20,jo=8e6,Do=2e3,Ho=4,_o=new Intl.NumberFormat("en",{notation:"compact",maximumSignificantDigits:3}),Uo=t=>_o.format(t).replace("-","\\u2212"),_e=class{constructor(e,n){this.onDraw=e;this.onPick=n;new ResizeObserver(()=>this.#s()).observe(this.element)}onDraw;onPick;#e=p("div",{className:"rows"});#t=p("div");element=p("div",{className:"panes",tabIndex:0,role:"region",ariaLabel:"Annotated source",onscroll:()=>this.#s()},this.#e,this.#t);#n;show(e,{stays:n=!1}={}){let o=this.#n,r=o&&e.row>o.row?o.assembly.length:0,s=this.element.scrollTop-r*this.#a;this.#n=e,this.#s(),n?this.element.scrollTop=s:this.scrollTo(e.row),this.#s()}scrollTo(e){this.element.scrollTop=(e-Math.floor(this.#r/3))*this.#a,this.#s()}get#r(){return Math.floor(this.element.clientHeight/Mn)}get#o(){return this.#n?this.#n.sheet.alignment.length+this.#n.assembly.length:0}get#a(){return Math.min(Mn,jo/(this.#o||1))}#s(){let e=this.#n;if(!e)return;this.#t.style.height=`${Math.ceil(Math.max(this.#o-this.#r,0)*this.#a)}px`;let n=Math.round(this.element.scrollTop/this.#a),o=Math.max(Math.min(this.#r+1,this.#o-n),0),r=s=>p("div",{className:`pane ${s}`},...Array.from({length:o},(i,a)=>this.#d(e,s,n+a)));this.#e.replaceChildren(...e.sides.map(r)),this.#c(),this.onDraw(n,this.#r)}#c(){let{clientWidth:e,scrollLeft:n,style:o}=this.element,r=[...this.#e.querySelectorAll("code")].map(s=>s.offsetWidth-(s.parentElement?.clientWidth??0));this.#t.style.width=`${e+Math.max(n,...r)}px`,o.setProperty("--shift",`${-n}px`)}#d(e,n,o){let{sheet:r,assembly:s,isCompared:i}=e,a=s[o-e.row-1],c=m=>m&&i&&e.sides.length===1?ae(n):n;if(a){let m=c(!a[n]),{base:g,head:x,[m]:y}=a,[S,f]=[(x?.count??0)-(g?.count??0),i&&!(g&&x)],R=Cn(e,m,{number:"",count:y?.count??null,delta:S,edited:f,text:`    ${y?.text??""}`});return R.classList.add("instruction"),R}let l=o>e.row?o-s.length:o,u=c(!r.number(n,l)),h=r.number(u,l),d=Cn(e,u,{number:h&&u===n?String(h):"",count:h?r.count(u,l):null,delta:r.delta(l),edited:i&&r.isEdited(l),text:r.text(u,l)});return d.classList.toggle("marked",l>=e.row&&l<e.end),d.onclick=({target:m})=>m instanceof Element&&m.closest(".text")?void 0:this.onPick(l),d}};function Cn(t,e,{number:n,count:o,delta:r,edited:s,text:i}){let a=t.isBrief?Uo:b,c=(m,...g)=>p("span",{className:m},...g),l=c("count",o?a(o):o===null?"":".");o&&l.style.setProperty("--heat",gt(o,t.hottest).toFixed(2));let u=t.isCompared&&(e==="head"||t.sides.length===1),h=s&&o!==null,d=p("div",{className:"row"},c("line",n),l,...u?[c(`delta ${r>0?"bad":"good"}`,r?T(r,a):"")]:[],c("sign",h?{base:"\\u2212",head:"+"}[e]:""),c("text",p("code",{},...It(C(Te(w(i,Do))),t.wanted))));return d.classList.toggle("absent",o===null),d.classList.toggle(e==="base"?"removed":"added",h),d}function gt(t,e){let n=Math.max(1+Math.log10(t/e)/Ho,0);return Math.min(Math.max(n**2,.06),1)}var zo=250,Ue=class{#e=p("b");element=p("div",{className:"map",ariaHidden:"true"});#t=1;constructor(e){this.element.onclick=({clientY:n})=>{let{top:o,height:r}=this.element.getBoundingClientRect();e(Math.floor((n-o)/r*this.#t))}}show(e,n,o){this.#t=e.alignment.length;let r=Math.ceil(this.#t/zo),s=[];for(let i=0;i<this.#t;i+=r){let[a,c,l]=[0,0,!1];for(let d=i;d<Math.min(i+r,this.#t);d++)a=Math.max(a,e.count("head",d)),c+=e.delta(d),l||=e.isEdited(d);let u=c===0?l?"edited":"":c>0?"more":"less",h=p("i",{className:o?u:""});a>0&&h.style.setProperty("--heat",gt(a,n).toFixed(2)),s.push(h)}this.element.replaceChildren(...s,this.#e)}showSight(e,n){this.element.hidden=n>=this.#t;let o=r=>`${100*r/this.#t}%`;Object.assign(this.#e.style,{top:o(e),height:o(Math.min(n,this.#t-e))})}};function fe(t,e){return(e==="instructions"?t?.instructions:t?.metrics?.[e])??[]}var ze=class{constructor(e,n){this.file=e;this.alignment=pn(e.source);let{lines:o}=this.alignment,{moved:r=[]}=e.source;this.#e={bases:new Set(r.map(([s])=>s)),origins:new Map(r.map(([s,i])=>[i,s]))},this.counts=ie(s=>bn(o[s].length,e.counts[s]?.lines,fe(e.counts[s],n)))}file;alignment;counts;#e;number(e,n){return this.alignment.numbers[e][n]??0}text(e,n){return this.alignment.lines[e][this.number(e,n)-1]??""}count(e,n){return this.counts[e][this.number(e,n)]??0}total(e){return this.file.counts[e]?.lines.reduce((n,o)=>n+(this.counts[e][o]??0),0)??0}delta(e){let[n,o]=[this.number("base",e),this.number("head",e)],r=this.#e.bases.has(n)?0:this.count("base",e);return this.count("head",e)-r-(this.counts.base[this.#e.origins.get(o)??0]??0)}assembly(e){let[n,o]=[this.number("base",e),this.number("head",e)],r={base:this.#e.origins.get(o)??(this.#e.bases.has(n)?0:n),head:o},s=ie(i=>this.file.counts[i]?.assembly);return s.base||s.head?Rn(ie(i=>wn(s[i],r[i]))):null}isEdited(e){return this.alignment.edited[e]===1}rowOf(e,n){return n>0?this.alignment.numbers[e].indexOf(n):-1}rowsWith(e){let n=[];for(let o=0;o<this.alignment.length;o++)P.some(r=>this.text(r,o).toLowerCase().includes(e))&&n.push(o);return n}changes(){let e=[];for(let n=0;n<this.alignment.length;n++){let[o,r]=[this.delta(n),this.isEdited(n)];if(o===0&&!r)continue;let s=e.at(-1);s?.end===n?Object.assign(s,{end:n+1,weight:s.weight+o,edited:s.edited||r}):e.push({sheet:this,row:n,end:n+1,weight:o,edited:r})}return e.map(n=>({...n,weight:Math.abs(n.weight)}))}linesThatRan(){let e=[];for(let n=0;n<this.alignment.length;n++){let o=this.count("head",n);o>0&&e.push({sheet:this,row:n,end:n+1,weight:o,edited:!1})}return e}};function Ln(t,e){let n=P.map(i=>re(t.file.source,i)),o=e.filter(({file:i,extent:a})=>a&&n.includes(i)),r=Ot(({extent:i})=>{let{base:a,head:c}=ie(l=>{let[u,h]=i?.[l]??[0,0];return v(t.counts[l].subarray(u,h+1))});return Math.abs(c-a)}),s=i=>{let a=t.number("head",i)?"head":"base",c=t.number(a,i);return o.find(({extent:l})=>l?.[a]&&l[a][0]<=c&&c<=l[a][1])};return t.changes().map(i=>{let[a,c]=[s(i.row),s(i.end-1)];return a&&a===c?{...i,weight:Math.min(i.weight,r(a))}:i})}function bt({sheet:t,row:e,end:n}){let o=Array.from({length:n-e},(r,s)=>e+s);return G(o,r=>Math.abs(t.delta(r)))??e}var Ke=class{constructor(e,n,o){this.workload=e;this.metric=n;let r=gn(e.listing,o);this.sheets=r.map(a=>new ze(a,n)),this.hottest=E(r.flatMap(({counts:a})=>P.map(c=>E(fe(a[c],n))))),this.isCompared=e.status==="compared";let s=this.isCompared?this.sheets.flatMap(a=>Ln(a,e.profile)):[];this.stops=s.length>0?s:this.sheets.flatMap(a=>a.linesThatRan()),this.noun=s.length>0?"Change":"Hot line";let i=({edited:a,weight:c})=>Number(a&&c>0);this.ranked=this.stops.toSorted((a,c)=>i(c)-i(a)||c.weight-a.weight)}workload;metric;sheets;hottest;isCompared;stops;ranked;noun;labels(){return this.sheets.map(({file:{source:e,counts:n}})=>{let[o,r]=[v(fe(n.base,this.metric)),v(fe(n.head,this.metric))],s=this.isCompared&&r!==o?` (${T(r-o)})`:"";return`${C(X(e))} \\xB7 ${b(r)}${s}`})}};function Ve({listing:t}){return Qe.filter(e=>t.head.some(n=>fe(n,e).length>0))}function yt(t,e){let n=e.replace(/^(\\.\\.?\\/)+/,""),o=s=>t.filter(({file:i})=>s(X(i.source)));return[s=>s===n,s=>s.endsWith(`/${n}`),s=>n.startsWith("/")&&n.endsWith(`/${s}`)].map(o).find(({length:s})=>s>0)??[]}function kn({alignment:{lines:t},file:e}){return t[e.source.headPath===null?"base":"head"].length}function vn(t,e,n,o){let[,r,s]=/^(?:(.+?):|:)?(\\d+)(?::\\d+)?:?$/.exec(t)??[],i=s&&(r?yt(e,r)[0]:n.sheet);if(i)return Tn(i,Number(s));let[a]=/\\.\\w+$/.test(t)?yt(e,t):[],c=t.toLowerCase(),l=En(c,e);if(l.length===0)return a?Tn(a,1):{message:r&&/\\.\\w+$/.test(r)?`Nothing ran in ${r}`:"Not found",wanted:""};let u=d=>o*(e.indexOf(d.sheet)-e.indexOf(n.sheet)||d.row-n.row)>0;return{spot:o>0?l.find(u)??l[0]:l.findLast(u)??l.at(-1),message:"",wanted:c}}function En(t,e){return e.flatMap(n=>n.rowsWith(t).map(o=>({sheet:n,row:o})))}function $n(t,e,{sheet:n,row:o}){let r=t?En(t,e):[],s=r.findIndex(i=>i.sheet===n&&i.row===o);return s<0?"":`Match ${b(s+1)} of ${b(r.length)}`}function Tn(t,e){let{source:n}=t.file,o=t.rowOf(n.headPath===null?"base":"head",Math.max(e,1));return o>=0?{spot:{sheet:t,row:o},message:"",wanted:""}:{message:`${X(n)} has only ${j(kn(t),"line")}`,wanted:""}}var xt=matchMedia("(max-width: 900px)"),On=matchMedia("(max-width: 600px)"),Ko={message:"",wanted:""},pe=t=>t.get("side")==="base"?"base":"head";function Vo(t,e){return t.length===0?"Nothing ran on this line":e==="instructions"?"":"Assembly counts instructions"}var Ge=class{constructor(e,n,o){this.panel=e;this.sources=n;this.go=o;let r=()=>this.#y(G(this.#l?.stops??[],({weight:l})=>l)),s=[F("\\u2191","Previous change (p)",()=>this.#b(-1)),F("\\u2193","Next change (n)",()=>this.#b(1)),F("Largest","Largest change (l)",r)];this.#a.className="side",this.#o.className="order";let a=[...[this.#n,this.#r],...s,this.#o,this.#a,this.#s,this.#d,this.#c],c=p("div",{className:"listing"},this.#f,this.#t.element,this.#e.element);e.append(p("div",{className:"tools"},...a),c),this.#c.addEventListener("keydown",({key:l})=>l==="Escape"&&this.#t.element.focus()),he(e,{n:()=>this.#b(1),p:()=>this.#b(-1),l:r,a:()=>this.#x(),"/":()=>this.#c.select()});for(let l of[xt,On])l.onchange=()=>e.hidden?void 0:o({})}panel;sources;go;#e=new Ue(e=>this.#t.scrollTo(e));#t=new _e((e,n)=>this.#e.showSight(e,n),e=>this.#L(e));#n=q("File",[],()=>this.#R());#r=q("Metric",[],()=>this.#M());#o=q("Order of the changes",["Edits first, by size","In file order"],()=>this.#m(this.#i,{order:this.#o.selectedIndex?"file":null}));#a=F("","Show the other side",()=>this.#C());#s=F("Assembly","Assembly of the marked line (a)",()=>this.#x());#c=de("Find text or line","Text, line or file:line",{enter:e=>this.#k(e)});#d=p("output",{className:"quiet"});#f=p("div",{className:"titles"});#l;#u=new URLSearchParams;#i;#p;#g=!1;show(e,n){let o=this.#S(e,n),r=n.get("find");r&&r!==this.#u.get("find")&&r!==this.#c.value.trim().toLowerCase()&&(this.#c.value=r),this.#u=n,this.#o.selectedIndex=+(n.get("order")==="file");let[s,i,a]=[pe(n),n.get("file"),Number(n.get("line"))],c=o.sheets.find(({file:h})=>i!==null&&re(h.source,s)===i),[l]=o.sheets;if(this.#i=c?{sheet:c,row:c.rowOf(s,a)}:this.#h[0]??(l&&{sheet:l,row:-1}),!this.#i)return null;let u=this.#w(o,this.#i);return!this.panel.contains(document.activeElement)&&!(document.activeElement instanceof HTMLSelectElement)&&this.#t.element.focus({preventScroll:!0}),i!==null&&!c?`Nothing ran in \\u201C${w(i,200)}\\u201D in this workload.`:(n.get("metric")??o.metric)!==o.metric?`This workload has no \\u201C${w(n.get("metric")??"",200)}\\u201D by line.`:c&&a&&this.#i.row<0?`\\u201C${w(i??"",200)}\\u201D has no line ${a}.`:u?null:Sn}adapt(e,n){let o=e.listing[pe(n)].some(({file:s})=>s===n.get("file")),r=Ve(e).some(s=>s===n.get("metric"));return{...!o&&{file:null,side:null,line:null},...!r&&{metric:null}}}get#h(){return(this.#u.get("order")==="file"?this.#l?.stops:this.#l?.ranked)??[]}#S(e,n){let o=Ve(e),r=o.find(i=>i===n.get("metric"))??"instructions";if(this.#l?.workload===e&&this.#l.metric===r)return this.#l;let s=new Ke(e,r,this.sources);return Ne(this.#r,o.map(i=>be(ee[i].label))),Object.assign(this.#r,{hidden:o.length<2,selectedIndex:o.indexOf(r)}),Ne(this.#n,s.labels()),this.#a.hidden=!s.isCompared,this.panel.style.setProperty("--digits",String(Math.max(b(s.hottest).length,6))),this.panel.classList.toggle("empty",s.sheets.length===0),this.#l=s,s}#w({sheets:e,hottest:n,isCompared:o,noun:r,metric:s},{sheet:i,row:a}){let[c,l]=[this.#u,this.#h],u=o?xt.matches?[pe(c)]:[...P]:["head"],h=l.findIndex(R=>R.sheet===i&&R.row<=a&&a<R.end);this.#p=l[h]??this.#p,this.#n.selectedIndex=e.indexOf(i),this.#a.textContent=be(ae(pe(c))),this.#s.ariaPressed=String(c.has("asm"));let d=R=>p("span",{},p("b",{},`${be(R)} `),C(re(i.file.source,R)??"has no such file"));this.#f.replaceChildren(...u.map(d)),this.#e.show(i,n,o);let m=c.has("asm")&&a>=0?i.assembly(a):[],g=c.get("find")??"",x=h<0?"":`${r} ${b(h+1)} of ${b(l.length)}`,y=c.has("asm")&&m?Vo(m,s):"";this.#d.value=[$n(g,e,{sheet:i,row:a})||x,y].filter(Boolean).join(" \\xB7 ");let S=l[h]?.row===a&&!c.has("asm")&&!g?l[h].end:a+1,f={sheet:i,sides:u,isCompared:o,isBrief:On.matches,hottest:n,row:a,end:S,assembly:m??[],wanted:g};return this.#t.show(f,{stays:this.#g}),this.#g=!1,m!==null}#m(e,n={},o=xt.matches?pe(this.#u):"head"){if(!e)return;let{sheet:r,row:s}=e,a=(l=>s<0?re(r.file.source,l)!==null:r.number(l,s)>0)(o)?o:ae(o),c=s<0?null:String(r.number(a,s));this.go({file:re(r.file.source,a),side:a,line:c,...n})}#b(e){let n=this.#h,o=this.#p?n.indexOf(this.#p):-1,r=(Math.max(o,e>0?-1:0)+e+n.length)%n.length;this.#y(n[r])}#y(e){e&&this.#m({sheet:e.sheet,row:this.#u.has("asm")?bt(e):e.row},{find:null},"head")}#R(){let e=this.#l?.sheets[this.#n.selectedIndex];e&&this.#m(this.#h.find(n=>n.sheet===e)??{sheet:e,row:-1})}#M(){let e=this.#l&&Ve(this.#l.workload)[this.#r.selectedIndex];this.#g=!0,this.#m(this.#i,{metric:e??null})}#C(){if(!this.#i)return;let[{sheet:e,row:n},o]=[this.#i,ae(pe(this.#u))],r=e.alignment.numbers[o],s=r.findIndex((i,a)=>a>=n&&i>0);this.#m({sheet:e,row:s>=0?s:r.findLastIndex(Boolean)},{},o)}#x(){let[e,n]=[this.#i,this.#u.has("asm")],o=!n&&!this.#u.has("find")&&this.#h.find(({sheet:r,row:s})=>r===e?.sheet&&s===e.row);this.#m(o?{sheet:o.sheet,row:bt(o)}:e,{asm:n?null:"1"})}#L(e){if(!this.#i)return;let n=e===this.#i.row&&this.#u.has("asm"),o=this.#i.sheet.assembly(e)!==null;this.#g=!0,this.#m({sheet:this.#i.sheet,row:e},{asm:n||!o?null:"1"})}#k(e){let n=this.#c.value.trim();if(!this.#l||!this.#i)return;let{spot:o,message:r,wanted:s}=n?vn(n,this.#l.sheets,this.#i,e):Ko,i=P.findLast(a=>s&&o?.sheet.text(a,o.row).toLowerCase().includes(s));this.#m(o??this.#i,{find:s||null},o&&(i??"head")),r&&(this.#d.value=C(r))}};var In="hotline-theme",St=JSON.parse(H("report").textContent??""),ge=St.workloads.filter(({metrics:t})=>t.instructions.head!==null),Nn=Pt(St)[0]??ge[0],Ye=[...document.querySelectorAll("nav a")],An=new De(qo,Go),qe=(t,e)=>An.go(t,e),Fn=new Map([["functions",new je(H("functions"),qe)],["source",new Ge(H("source"),St.sources,qe)],["flame",new Fe(H("flame"),qe)]]),Ze=q("Workload",ge.map(({name:t,metrics:{instructions:e}})=>`${C(w(t,80))}${e.delta?`  ${nt(e)}`:""}`),()=>qe({workload:ge[Ze.selectedIndex]?.name??null})),Je=t=>ge.find(e=>e.name===t);function Go(t,e){let n=Je(t.workload);return!n||n===(Je(e.get("workload"))??Nn)?{}:Object.assign({},...[...Fn.values()].map(o=>o.adapt(n,e)))}function qo(t){let e=Ye.find(({dataset:l})=>l.view===t.get("view"))?.dataset.view??"overview";document.body.dataset.view=e;for(let l of Ye){let{view:u=""}=l.dataset;l.ariaCurrent=u===e?"page":null,l.href=`#${ht(t,{view:u})}`,H(u).hidden=u!==e}let n=t.get("workload"),[o,r]=[Fn.get(e),Je(n)??Nn];Ze.hidden=!o||ge.length<2,Ze.selectedIndex=r?ge.indexOf(r):-1,o&&!r&&H(e).replaceChildren(p("p",{className:"quiet"},"No workload was measured."));let s=o&&r&&o.show(r,t),i=n!==null&&!Je(n)&&`This report has no counts of a workload \\u201C${w(n,200)}\\u201D.`,a=i&&o&&r&&`It shows \\u201C${w(r.name,200)}\\u201D instead.`,c=(t.get("view")??e)!==e&&`The page has no view \\u201C${w(t.get("view")??"",200)}\\u201D.`;H("notice").textContent=C([c,i,a,s].filter(Boolean).join(" ")),dn(H(e))}function Yo(){let{dataset:t}=document.documentElement,n=(t.theme?t.theme==="dark":matchMedia("(prefers-color-scheme: dark)").matches)?"light":"dark";t.theme=n,J(()=>localStorage.setItem(In,n))}var Pn=J(()=>localStorage.getItem(In));Pn&&(document.documentElement.dataset.theme=Pn);document.querySelector("nav")?.append(Ze,F("\\u25D0","Switch between light and dark",Yo));Ye.forEach((t,e)=>{t.title=`Key ${e+1}`});addEventListener("keydown",t=>{let e=ot(t)&&/^[1-9]$/.test(t.key)&&Ye[Number(t.key)-1];e&&(t.preventDefault(),e.click())});addEventListener("click",mn);An.restore();})();';
var hash = "sha256-Tty9VohdUkE/4Rm3NtxaDcC+qaAi9uFs5/EVtTO9p3Q=";

// page:src/render/page/style.css
var text2 = ':root{color-scheme:light dark;--paper: light-dark(#ffffff, #14161a);--raised: light-dark(#f6f7f9, #1c1f25);--rule: light-dark(#dde1e6, #30353d);--ink: light-dark(#1b1f24, #e4e7eb);--quiet: light-dark(#5b6470, #9aa3ae);--link: light-dark(#0b5cc4, #79b4ff);--good: light-dark(#11753a, #5bcb86);--bad: light-dark(#c1232f, #ff8a86);--warning: light-dark(#8a5a00, #e5b454);--neutral: light-dark(#b9c2cd, #505966);--hot: light-dark(#ff9838, #b0500a);--added: light-dark(#e2f7e8, #15301f);--removed: light-dark(#fdebec, #3a1d20);--chosen: light-dark(#e7f0fd, #1b2b42);--mono: ui-monospace, "SF Mono", "Cascadia Mono", "DejaVu Sans Mono", monospace;--margin: clamp(12px, 3vw, 32px)}[data-theme=light]{color-scheme:light}[data-theme=dark]{color-scheme:dark}*{box-sizing:border-box}:focus-visible{outline:2px solid var(--link);outline-offset:-1px}body{margin:0;color:var(--ink);background:var(--paper);font:14px/1.5 system-ui,Segoe UI,Liberation Sans,sans-serif}header{padding:14px var(--margin) 0;background:var(--raised);border-bottom:1px solid var(--rule)}h1{display:inline;margin-right:14px;font-size:14px;letter-spacing:.02em}h3{margin:24px 0 8px;font-size:15px;overflow-wrap:anywhere}p,ul{margin:12px 0;overflow-wrap:anywhere}a{color:var(--link);text-decoration:none}a:where(:hover){text-decoration:underline}code,pre{font-family:var(--mono);font-size:.92em}mark{color:inherit;background:light-dark(#ffe066,#7a6200)}.revisions{display:inline;color:var(--quiet)}.good{color:var(--good)}.bad{color:var(--bad)}.quiet{color:var(--quiet)}h3 .quiet{font-size:13px;font-weight:400}span.warning{color:var(--warning)}button,select,input{max-width:100%;height:30px;padding:0 10px;font:inherit;color:inherit;background:var(--paper);border:1px solid var(--rule);border-radius:6px}button{cursor:pointer}select{text-overflow:ellipsis}nav{display:flex;flex-wrap:wrap;gap:0 4px;align-items:center;margin-bottom:-1px}nav a{padding:8px 12px;color:var(--quiet);border-bottom:2px solid transparent}nav a:hover{color:var(--ink);text-decoration:none}nav a[aria-current]{color:var(--ink);border-color:var(--hot)}nav select{margin-left:16px}nav button{margin-left:auto}main{padding:8px var(--margin) 48px}#notice{padding:8px 12px;background:color-mix(in srgb,var(--warning) 12%,transparent);border-radius:8px}#notice:empty{display:none}#overview,#size,#history{max-width:1180px}#functions:not([hidden]){display:grid;grid-template-columns:minmax(0,1fr);gap:0 24px;align-items:start;padding-top:12px}#functions>*{min-width:0}#functions aside{margin-bottom:16px}@media(width<1200px){#functions aside{order:-1}#functions aside:not(.asked){display:none}}@media(min-width:1200px){#functions:not([hidden]){grid-template-columns:fit-content(60%) minmax(0,1fr)}#functions aside{position:sticky;top:12px;max-height:calc(100vh - 24px);overflow-y:auto}}#functions aside>:first-child{margin-top:4px}#functions .frame{width:auto}#functions table:not(.diff) :is(th,td){padding-inline:7px;font-size:13px;white-space:normal}@media(min-width:601px){#functions .diff td:last-child{white-space:pre-wrap;overflow-wrap:anywhere}}#functions table:not(.diff) td:first-child{min-width:16ch}#functions table{width:100%}@media(max-width:600px){nav a{padding-inline:7px}nav select{flex:1 1 100px;min-width:0;margin:0 4px}}.status{--tone: var(--warning);display:flex;gap:10px;align-items:baseline}.status.pass{--tone: var(--good)}.status.fail,.status.error{--tone: var(--bad)}.status.measured{--tone: var(--link)}.status>i{flex:none;width:1.35em;font-style:normal;font-weight:700;line-height:1.35;text-align:center;color:var(--paper);background:var(--tone);border-radius:50%}header .status{margin:8px 0;font-size:clamp(16px,2.4vw,20px)}main .status{padding:10px 12px;background:color-mix(in srgb,var(--tone) 9%,transparent);border-radius:8px}.frame{width:fit-content;max-width:100%;margin:12px 0;overflow-x:auto;border:1px solid var(--rule);border-radius:8px}.frame:has(.diff){width:auto}table{border-collapse:collapse;font-variant-numeric:tabular-nums}th,td{padding:5px 12px;text-align:left}th{font-weight:600;color:var(--quiet);white-space:nowrap;background:var(--raised)}td{border-top:1px solid var(--rule)}td:first-child{min-width:12ch;overflow-wrap:anywhere}.number{text-align:right;white-space:nowrap}.chosen{background:var(--chosen)}th button{height:auto;padding:0;text-align:inherit;background:none;border:none}th button:hover,th[aria-sort]{color:var(--ink)}th[aria-sort=ascending] button:after{content:" \\2191"}th[aria-sort=descending] button:after{content:" \\2193"}.diff{width:100%;font:12.5px / 20px var(--mono)}.diff td{width:1%;min-width:0;padding:0 0 0 10px;vertical-align:top;white-space:pre;border:none}.diff td:nth-child(2){text-align:right}.diff td:last-child{width:auto;padding:0 16px}.diff .header td{padding:2px 10px;color:var(--quiet);background:var(--raised)}.diff .added{background:var(--added)}.diff .removed{background:var(--removed)}.diff .note,.diff .rest{color:var(--quiet)}pre{padding:12px;white-space:pre-wrap;overflow-wrap:anywhere;background:var(--raised);border-radius:8px}details{padding:8px 0;border-top:1px solid var(--rule)}details>:not(summary){margin-left:16px}:not(details)+details{margin-top:20px}summary{cursor:pointer}.charts{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(100%,460px),1fr));gap:16px;margin:16px 0 20px}figure{min-width:0;margin:0;padding:12px 16px;border:1px solid var(--rule);border-radius:8px}figure p{margin:4px 0 0;color:var(--quiet)}figcaption{margin-bottom:8px;font-weight:600}.bars{display:grid;grid-template-columns:fit-content(38%) 1fr auto auto;gap:3px 12px;align-items:center;font-variant-numeric:tabular-nums}.bars>:nth-child(4n+1){overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.bars>:nth-child(4n+3),.bars>:nth-child(4n){text-align:right;white-space:nowrap}.bar{position:relative;display:flex;height:12px}td .bar{width:180px}.bar i{min-width:1px;background:var(--neutral)}.bar .more{background:var(--bad)}.bar .less{background:var(--good)}.signed:before{position:absolute;inset:-6px auto -6px var(--zero);content:"";border-left:1px solid var(--neutral)}svg text{font:11px var(--mono);fill:var(--quiet)}svg path{fill:none}svg .grid{stroke:var(--rule)}svg .break{stroke:var(--quiet);stroke-dasharray:3 4}svg .line{stroke:var(--link);stroke-width:2}svg circle{fill:var(--link);stroke:var(--paper)}svg circle.head{fill:var(--hot);stroke:var(--ink)}.treemap{position:relative;aspect-ratio:600 / 360}.treemap div{position:absolute;box-sizing:border-box;overflow:hidden;outline:1px solid var(--paper);background:var(--rule);font:11px / 16px var(--mono);white-space:pre;text-overflow:ellipsis}.treemap .file{background:var(--raised);font-weight:600}.treemap .more{background:color-mix(in srgb,var(--bad) 35%,var(--paper))}.treemap .less{background:color-mix(in srgb,var(--good) 35%,var(--paper))}body[data-view=source]{display:flex;flex-direction:column;height:100vh;min-height:480px}body[data-view=source] main{display:flex;flex:1;flex-direction:column;min-height:0;padding-bottom:12px}#source:not([hidden]){display:flex;flex:1;flex-direction:column;min-height:0}#source.empty>*{display:none}#source.empty:before{margin:12px 0;color:var(--quiet);content:"No line of source was counted in this workload."}.tools{display:flex;flex-wrap:wrap;gap:8px;align-items:center;padding:4px 0 10px}.tools output{flex:1 1 100px;font-size:13px;line-height:15px;overflow-wrap:anywhere}.tools input{width:200px;margin-left:auto}@media(min-width:901px){#source select{max-width:22vw}#source select+select{max-width:12vw}}.tools .side{display:none}[aria-pressed=true]{background:var(--chosen);border-color:var(--link)}.listing{--count: calc((var(--digits) + 2) * 7.6px);display:grid;flex:1;grid-template:auto minmax(0,1fr) / minmax(0,1fr) 20px;min-height:0;overflow:hidden;border:1px solid var(--rule);border-radius:8px}.titles{display:flex;grid-column:span 2;padding-right:20px;color:var(--quiet);background:var(--raised);border-bottom:1px solid var(--rule)}.titles span{flex:1;padding:4px 12px;overflow:hidden;text-overflow:ellipsis;white-space:nowrap}.titles span+span{flex-basis:calc(var(--count) + 32px)}.titles b{color:var(--ink)}.panes{overflow:auto;overflow-anchor:none;font:12.5px / 20px var(--mono)}.panes:focus-visible{outline:none}.listing:has(:focus-visible){border-color:var(--link)}.panes>:last-child{min-height:1px;margin-top:-1px}.rows{position:sticky;top:0;left:0;display:flex;height:100%;overflow:hidden}.pane{flex:1;min-width:0}.pane+.pane{flex-basis:calc(var(--count) + 1ch);border-left:1px solid var(--rule)}.row{display:flex;height:20px;white-space:pre}.row>:not(.text){flex:none;padding-right:1ch;text-align:right;user-select:none}.row:not(.instruction)>:not(.text){cursor:pointer}.row .line{width:8ch;color:var(--quiet)}.row .count{width:var(--count)}.row .delta{width:calc(var(--count) + 1ch)}.row .sign{width:3ch;color:var(--quiet)}.row .text{flex:1;overflow:hidden}.row code{display:inline-block;padding-right:2ch;font:inherit;translate:var(--shift)}.row .count,.map i{background:color-mix(in srgb,var(--hot) calc(var(--heat, 0) * 100%),transparent)}.count:not([style]){color:var(--neutral)}.row.instruction code{font-style:italic}.row.instruction{box-shadow:inset 4px 0 var(--neutral)}.absent{background:var(--raised)}.row.removed{background:var(--removed)}.row.added{background:var(--added)}.row.marked .line{color:var(--ink);background:var(--chosen);box-shadow:inset 4px 0 var(--link)}.map:not([hidden]){position:relative;display:flex;flex-direction:column;cursor:pointer;border-left:1px solid var(--rule)}.map i{flex:1;border-right:7px solid var(--paper)}.map .more{border-color:var(--bad)}.map .less{border-color:var(--good)}.map .edited{border-color:var(--link)}.map b{position:absolute;width:100%;min-height:4px;border:1px solid var(--ink);opacity:.6}@media(max-width:900px){.tools .side:not([hidden]){display:block}}@media(max-width:600px){.listing{--count: 6.5ch;grid-template-columns:minmax(0,1fr)}.titles{grid-column:auto}.listing .map,.tools .order,body[data-view=source] header>:not(nav){display:none}.panes{font-size:11.5px}.panes .row .line{width:6ch}.panes .row .sign{width:2ch}.tools input{flex:1 1 140px}#source select{flex:1 1 45%;min-width:0}}#flame.empty>*{display:none}#flame .top{position:sticky;top:0;z-index:1;background:var(--paper)}#flame .detail{margin:0;padding-bottom:10px}.legend span:before{display:inline-block;width:12px;height:12px;margin-right:6px;vertical-align:-1px;content:"";background:color-mix(in srgb,var(--tone, var(--neutral)) 55%,var(--paper))}.legend span{margin-right:16px;white-space:nowrap}.alone .legend{display:none}.flames{position:relative}.flames>div{--plain: color-mix(in srgb, var(--neutral) 45%, var(--paper));position:absolute;container-type:inline-size;display:flex;height:22px;overflow:hidden;background:color-mix(in srgb,var(--tone, var(--neutral)) calc(8% + var(--change) * 47%),var(--plain));box-shadow:inset -1px -1px var(--paper)}.alone .flames>:not(.foreign){--plain: color-mix(in srgb, var(--hot) 50%, var(--paper))}#flame .more{--tone: var(--bad)}#flame .less{--tone: var(--good)}.flames>.zoomed{font-weight:700;scroll-margin-block:140px}.flames>.foreign{font-style:italic}.flames.searched>:not(.match){opacity:.5}.flames>.match{outline:2px solid var(--link);outline-offset:-2px}.flames button{flex:1;min-width:0;height:100%;padding:0;overflow:hidden;font:12px var(--mono);font-style:inherit;font-weight:inherit;text-align:left;text-indent:5px;text-overflow:ellipsis;white-space:nowrap;background:none;border:none;border-radius:0}.flames a{padding:0 5px;color:inherit}.flames :is(button,a):hover{text-decoration:none;background:color-mix(in srgb,var(--ink) 12%,transparent)}@container (max-width: 70px){.flames a{display:none}}@container (max-width: 24px){.flames button{color:transparent}}';

// src/render/html/address.ts
var LONGEST = 4096;
function addressOf(place) {
  const { workload, file } = place;
  const state = "line" in place ? { view: "source", workload, file: file ?? "", side: place.side, line: String(place.line) } : { view: "functions", workload, function: place.function, in: file ?? "" };
  if (Object.values(state).some((value) => value.length > LONGEST)) return null;
  const address = `#${new URLSearchParams(state)}`;
  return address.length > LONGEST ? null : address;
}

// src/render/html/blocks.ts
var MARKS = {
  pass: "\u2713",
  grew: "\u2191",
  fail: "\u2715",
  accepted: "!",
  error: "\u2715",
  warning: "!",
  measured: "\u2022"
};
var SIGNS = { removed: "\u2212", added: "+" };
function htmlOf(blocks, { sortable = false } = {}) {
  return blocks.map((block) => blockHtml(block, sortable)).join("\n");
}
function blockHtml(block, sortable) {
  switch (block.kind) {
    case "status":
      return `<p class="status ${block.status}"><i aria-hidden="true">${MARKS[block.status]}</i><span>${inlineHtml(block.phrase)}</span></p>`;
    case "heading":
      return `<h3>${inlineHtml(block.phrase)}</h3>`;
    case "paragraph":
      return `<p>${inlineHtml(withLinks(block.phrase, block.links, addressOf))}</p>`;
    case "list":
      return `<ul>${block.items.map((item) => `<li>${inlineHtml(item)}</li>`).join("")}</ul>`;
    case "table":
      return tableHtml(block, sortable);
    case "diff":
      return `<div class="frame"><table class="diff">${block.lines.map(diffRow).join("")}</table></div>`;
    case "verbatim":
      return `<pre>${escapeHtml(block.lines.join("\n"))}</pre>`;
    case "fold":
      return `<details><summary>${inlineHtml(block.title)}</summary>${htmlOf(block.blocks, { sortable })}</details>`;
  }
}
function tableHtml({ columns, rows }, sortable) {
  const align2 = (index2) => columns[index2]?.numeric ? ' class="number"' : "";
  const titles = columns.map(({ title }, index2) => {
    const text3 = inlineHtml(title);
    return `<th scope="col"${align2(index2)}>${sortable ? `<button type="button">${text3}</button>` : text3}</th>`;
  });
  const body = rows.map(
    (cells) => `<tr>${cells.map((cell, index2) => `<td${align2(index2)}>${inlineHtml(cell)}</td>`).join("")}</tr>`
  );
  return `<div class="frame"><table><thead><tr>${titles.join("")}</tr></thead><tbody>${body.join("")}</tbody></table></div>`;
}
function diffRow(line) {
  const { role, count: count2, text: text3 } = line;
  if (role === "header") return `<tr class="header"><td colspan="3">${escapeHtml(text3)}</td></tr>`;
  const cells = [SIGNS[role] ?? "", count2, wording(line)];
  return `<tr class="${role}">${cells.map((cell) => `<td>${escapeHtml(cell)}</td>`).join("")}</tr>`;
}
function inlineHtml(phrase2) {
  return phrase2.map(spanHtml).join("");
}
function spanHtml({ text: text3, code: code2, strong, tone, place, bar }) {
  if (bar) return barHtml(bar.base, bar.head);
  let html = code2 ? `<code>${escapeHtml(text3)}</code>` : escapeHtml(text3);
  if (strong) html = `<strong>${html}</strong>`;
  if (tone) html = `<span class="${tone}">${html}</span>`;
  const address = place && addressOf(place);
  return address ? `<a href="${escapeHtml(address)}">${html}</a>` : html;
}
var percent = (fraction) => `${(100 * fraction).toFixed(2)}%`;
function barHtml(base, head) {
  const difference = `<i class="${head > base ? "more" : "less"}" style="width:${percent(Math.abs(head - base))}"></i>`;
  return `<span class="bar" aria-hidden="true"><i style="width:${percent(Math.min(base, head))}"></i>${base === head ? "" : difference}</span>`;
}

// src/render/html/charts.ts
var MOST_BARS = 8;
function overviewCharts(report) {
  const measured = report.workloads.filter(({ metrics }) => metrics.instructions.head !== null);
  const changed = changedWorkloads(report);
  const lead = changed[0] ?? measured[0];
  if (!lead) return "";
  const where = measured.length > 1 ? say` in ${code(lead.name)}` : "";
  const workloads = [.../* @__PURE__ */ new Set([...changed, ...measured])].map(({ name, metrics }) => ({
    label: code(name),
    ...metrics.instructions
  }));
  const hottest = lead.profile.map((row) => ({ ...row, label: functionLink(row.name, lead.name, row.file) }));
  const metric = leadingMetric(report, lead);
  const what = metric === "instructions" ? "" : ` in ${METRICS[metric].label}`;
  const byFunction = chart(say`Change${what} by function${where}`, movements(lead, metric));
  const charts = [
    measured.length > 1 ? chart(phrase("Instructions by workload"), totals(workloads)) : "",
    measured.length > 1 && byFunction ? "" : chart(say`Hottest functions${where}`, totals(hottest)),
    byFunction
  ];
  return `<div class="charts">${charts.join("")}</div>`;
}
function chart(title, bars) {
  if (bars.length === 0) return "";
  const cell = (words) => `<span>${inlineHtml(phrase(words))}</span>`;
  const rows = bars.map(({ label, mark, total, change: change2 }) => cell(label) + mark + cell(total) + cell(change2));
  return `<figure><figcaption>${inlineHtml(title)}</figcaption><div class="bars">${rows.join("")}</div></figure>`;
}
function totals(all) {
  const rows = all.slice(0, MOST_BARS);
  const longest = maximum(rows.flatMap(({ base, head }) => [base, head])) || 1;
  return rows.map((row) => ({
    label: row.label,
    mark: inlineHtml([
      { text: "", bar: { base: (row.base ?? row.head ?? 0) / longest, head: (row.head ?? 0) / longest } }
    ]),
    total: formatCount(row.head ?? 0),
    change: row.delta ? byDirection(row.base ? formatGrowth(row) : "new", row.delta) : ""
  }));
}
function leadingMetric({ budgets }, workload) {
  const broken = budgets.filter(({ broken: broken2, subject }) => broken2 && subject === workload.name).map(({ metric }) => metric);
  const hasIt = (metric) => workload.functions.some((row) => deltaIn(row, metric) !== void 0);
  return METRIC_NAMES.find((metric) => broken.includes(metric) && hasIt(metric)) ?? "instructions";
}
function deltaIn({ delta, metrics, lines }, metric) {
  if (metric === "instructions") return delta ?? 0;
  if (metric !== "ownInstructions") return metrics?.[metric]?.delta ?? void 0;
  const charges = lines.flatMap(({ library }) => library).filter(({ calls }) => calls);
  return (delta ?? 0) - sum(charges.map((charge) => charge.delta));
}
function movements({ name, functions, outside = [], metrics }, metric) {
  const all = [
    ...functions.map((row) => ({
      label: phrase(functionLink(row.name, name, row.file)),
      delta: deltaIn(row, metric) ?? 0
    })),
    ...(metric === "instructions" ? outside : []).map((part) => ({
      label: phrase(word(part.name)),
      delta: part.delta ?? 0
    }))
  ];
  const shown = all.filter(({ delta }) => delta !== 0).sort((a, b) => Math.abs(b.delta) - Math.abs(a.delta)).slice(0, MOST_BARS - 1);
  if (shown.length === 0) return [];
  const rest = (metrics[metric]?.delta ?? 0) - sum(shown.map(({ delta }) => delta));
  const rows = rest === 0 ? shown : [...shown, { label: quiet("everything else"), delta: rest }];
  const saved = maximum(rows.map(({ delta }) => -delta));
  const range = saved + maximum(rows.map(({ delta }) => delta)) || 1;
  return rows.map(({ label, delta }) => {
    const style = `margin-left:${percent((saved + Math.min(delta, 0)) / range)};width:${percent(Math.abs(delta) / range)}`;
    const bar = `<i class="${delta > 0 ? "more" : "less"}" style="${style}"></i>`;
    const mark = `<span class="bar signed" style="--zero:${percent(saved / range)}" aria-hidden="true">${bar}</span>`;
    return { label, mark, total: "", change: signedCell(delta) };
  });
}

// node_modules/d3-hierarchy/dist/d3-hierarchy.mjs
function count(node) {
  var sum2 = 0, children = node.children, i = children && children.length;
  if (!i) sum2 = 1;
  else while (--i >= 0) sum2 += children[i].value;
  node.value = sum2;
}
function node_count() {
  return this.eachAfter(count);
}
function node_each(callback, that) {
  let index2 = -1;
  for (const node of this) {
    callback.call(that, node, ++index2, this);
  }
  return this;
}
function node_eachBefore(callback, that) {
  var node = this, nodes = [node], children, i, index2 = -1;
  while (node = nodes.pop()) {
    callback.call(that, node, ++index2, this);
    if (children = node.children) {
      for (i = children.length - 1; i >= 0; --i) {
        nodes.push(children[i]);
      }
    }
  }
  return this;
}
function node_eachAfter(callback, that) {
  var node = this, nodes = [node], next = [], children, i, n, index2 = -1;
  while (node = nodes.pop()) {
    next.push(node);
    if (children = node.children) {
      for (i = 0, n = children.length; i < n; ++i) {
        nodes.push(children[i]);
      }
    }
  }
  while (node = next.pop()) {
    callback.call(that, node, ++index2, this);
  }
  return this;
}
function node_find(callback, that) {
  let index2 = -1;
  for (const node of this) {
    if (callback.call(that, node, ++index2, this)) {
      return node;
    }
  }
}
function node_sum(value) {
  return this.eachAfter(function(node) {
    var sum2 = +value(node.data) || 0, children = node.children, i = children && children.length;
    while (--i >= 0) sum2 += children[i].value;
    node.value = sum2;
  });
}
function node_sort(compare) {
  return this.eachBefore(function(node) {
    if (node.children) {
      node.children.sort(compare);
    }
  });
}
function node_path(end) {
  var start = this, ancestor = leastCommonAncestor(start, end), nodes = [start];
  while (start !== ancestor) {
    start = start.parent;
    nodes.push(start);
  }
  var k = nodes.length;
  while (end !== ancestor) {
    nodes.splice(k, 0, end);
    end = end.parent;
  }
  return nodes;
}
function leastCommonAncestor(a, b) {
  if (a === b) return a;
  var aNodes = a.ancestors(), bNodes = b.ancestors(), c = null;
  a = aNodes.pop();
  b = bNodes.pop();
  while (a === b) {
    c = a;
    a = aNodes.pop();
    b = bNodes.pop();
  }
  return c;
}
function node_ancestors() {
  var node = this, nodes = [node];
  while (node = node.parent) {
    nodes.push(node);
  }
  return nodes;
}
function node_descendants() {
  return Array.from(this);
}
function node_leaves() {
  var leaves = [];
  this.eachBefore(function(node) {
    if (!node.children) {
      leaves.push(node);
    }
  });
  return leaves;
}
function node_links() {
  var root = this, links = [];
  root.each(function(node) {
    if (node !== root) {
      links.push({ source: node.parent, target: node });
    }
  });
  return links;
}
function* node_iterator() {
  var node = this, current, next = [node], children, i, n;
  do {
    current = next.reverse(), next = [];
    while (node = current.pop()) {
      yield node;
      if (children = node.children) {
        for (i = 0, n = children.length; i < n; ++i) {
          next.push(children[i]);
        }
      }
    }
  } while (next.length);
}
function hierarchy(data, children) {
  if (data instanceof Map) {
    data = [void 0, data];
    if (children === void 0) children = mapChildren;
  } else if (children === void 0) {
    children = objectChildren;
  }
  var root = new Node$1(data), node, nodes = [root], child, childs, i, n;
  while (node = nodes.pop()) {
    if ((childs = children(node.data)) && (n = (childs = Array.from(childs)).length)) {
      node.children = childs;
      for (i = n - 1; i >= 0; --i) {
        nodes.push(child = childs[i] = new Node$1(childs[i]));
        child.parent = node;
        child.depth = node.depth + 1;
      }
    }
  }
  return root.eachBefore(computeHeight);
}
function node_copy() {
  return hierarchy(this).eachBefore(copyData);
}
function objectChildren(d) {
  return d.children;
}
function mapChildren(d) {
  return Array.isArray(d) ? d[1] : null;
}
function copyData(node) {
  if (node.data.value !== void 0) node.value = node.data.value;
  node.data = node.data.data;
}
function computeHeight(node) {
  var height = 0;
  do
    node.height = height;
  while ((node = node.parent) && node.height < ++height);
}
function Node$1(data) {
  this.data = data;
  this.depth = this.height = 0;
  this.parent = null;
}
Node$1.prototype = hierarchy.prototype = {
  constructor: Node$1,
  count: node_count,
  each: node_each,
  eachAfter: node_eachAfter,
  eachBefore: node_eachBefore,
  find: node_find,
  sum: node_sum,
  sort: node_sort,
  path: node_path,
  ancestors: node_ancestors,
  descendants: node_descendants,
  leaves: node_leaves,
  links: node_links,
  copy: node_copy,
  [Symbol.iterator]: node_iterator
};
function required(f) {
  if (typeof f !== "function") throw new Error();
  return f;
}
function constantZero() {
  return 0;
}
function constant(x) {
  return function() {
    return x;
  };
}
function roundNode(node) {
  node.x0 = Math.round(node.x0);
  node.y0 = Math.round(node.y0);
  node.x1 = Math.round(node.x1);
  node.y1 = Math.round(node.y1);
}
function treemapDice(parent, x0, y0, x1, y1) {
  var nodes = parent.children, node, i = -1, n = nodes.length, k = parent.value && (x1 - x0) / parent.value;
  while (++i < n) {
    node = nodes[i], node.y0 = y0, node.y1 = y1;
    node.x0 = x0, node.x1 = x0 += node.value * k;
  }
}
function TreeNode(node, i) {
  this._ = node;
  this.parent = null;
  this.children = null;
  this.A = null;
  this.a = this;
  this.z = 0;
  this.m = 0;
  this.c = 0;
  this.s = 0;
  this.t = null;
  this.i = i;
}
TreeNode.prototype = Object.create(Node$1.prototype);
function treemapSlice(parent, x0, y0, x1, y1) {
  var nodes = parent.children, node, i = -1, n = nodes.length, k = parent.value && (y1 - y0) / parent.value;
  while (++i < n) {
    node = nodes[i], node.x0 = x0, node.x1 = x1;
    node.y0 = y0, node.y1 = y0 += node.value * k;
  }
}
var phi = (1 + Math.sqrt(5)) / 2;
function squarifyRatio(ratio, parent, x0, y0, x1, y1) {
  var rows = [], nodes = parent.children, row, nodeValue, i0 = 0, i1 = 0, n = nodes.length, dx, dy, value = parent.value, sumValue, minValue, maxValue, newRatio, minRatio, alpha, beta;
  while (i0 < n) {
    dx = x1 - x0, dy = y1 - y0;
    do
      sumValue = nodes[i1++].value;
    while (!sumValue && i1 < n);
    minValue = maxValue = sumValue;
    alpha = Math.max(dy / dx, dx / dy) / (value * ratio);
    beta = sumValue * sumValue * alpha;
    minRatio = Math.max(maxValue / beta, beta / minValue);
    for (; i1 < n; ++i1) {
      sumValue += nodeValue = nodes[i1].value;
      if (nodeValue < minValue) minValue = nodeValue;
      if (nodeValue > maxValue) maxValue = nodeValue;
      beta = sumValue * sumValue * alpha;
      newRatio = Math.max(maxValue / beta, beta / minValue);
      if (newRatio > minRatio) {
        sumValue -= nodeValue;
        break;
      }
      minRatio = newRatio;
    }
    rows.push(row = { value: sumValue, dice: dx < dy, children: nodes.slice(i0, i1) });
    if (row.dice) treemapDice(row, x0, y0, x1, value ? y0 += dy * sumValue / value : y1);
    else treemapSlice(row, x0, y0, value ? x0 += dx * sumValue / value : x1, y1);
    value -= sumValue, i0 = i1;
  }
  return rows;
}
var squarify = (function custom(ratio) {
  function squarify2(parent, x0, y0, x1, y1) {
    squarifyRatio(ratio, parent, x0, y0, x1, y1);
  }
  squarify2.ratio = function(x) {
    return custom((x = +x) > 1 ? x : 1);
  };
  return squarify2;
})(phi);
function index() {
  var tile = squarify, round = false, dx = 1, dy = 1, paddingStack = [0], paddingInner = constantZero, paddingTop = constantZero, paddingRight = constantZero, paddingBottom = constantZero, paddingLeft = constantZero;
  function treemap(root) {
    root.x0 = root.y0 = 0;
    root.x1 = dx;
    root.y1 = dy;
    root.eachBefore(positionNode);
    paddingStack = [0];
    if (round) root.eachBefore(roundNode);
    return root;
  }
  function positionNode(node) {
    var p = paddingStack[node.depth], x0 = node.x0 + p, y0 = node.y0 + p, x1 = node.x1 - p, y1 = node.y1 - p;
    if (x1 < x0) x0 = x1 = (x0 + x1) / 2;
    if (y1 < y0) y0 = y1 = (y0 + y1) / 2;
    node.x0 = x0;
    node.y0 = y0;
    node.x1 = x1;
    node.y1 = y1;
    if (node.children) {
      p = paddingStack[node.depth + 1] = paddingInner(node) / 2;
      x0 += paddingLeft(node) - p;
      y0 += paddingTop(node) - p;
      x1 -= paddingRight(node) - p;
      y1 -= paddingBottom(node) - p;
      if (x1 < x0) x0 = x1 = (x0 + x1) / 2;
      if (y1 < y0) y0 = y1 = (y0 + y1) / 2;
      tile(node, x0, y0, x1, y1);
    }
  }
  treemap.round = function(x) {
    return arguments.length ? (round = !!x, treemap) : round;
  };
  treemap.size = function(x) {
    return arguments.length ? (dx = +x[0], dy = +x[1], treemap) : [dx, dy];
  };
  treemap.tile = function(x) {
    return arguments.length ? (tile = required(x), treemap) : tile;
  };
  treemap.padding = function(x) {
    return arguments.length ? treemap.paddingInner(x).paddingOuter(x) : treemap.paddingInner();
  };
  treemap.paddingInner = function(x) {
    return arguments.length ? (paddingInner = typeof x === "function" ? x : constant(+x), treemap) : paddingInner;
  };
  treemap.paddingOuter = function(x) {
    return arguments.length ? treemap.paddingTop(x).paddingRight(x).paddingBottom(x).paddingLeft(x) : treemap.paddingTop();
  };
  treemap.paddingTop = function(x) {
    return arguments.length ? (paddingTop = typeof x === "function" ? x : constant(+x), treemap) : paddingTop;
  };
  treemap.paddingRight = function(x) {
    return arguments.length ? (paddingRight = typeof x === "function" ? x : constant(+x), treemap) : paddingRight;
  };
  treemap.paddingBottom = function(x) {
    return arguments.length ? (paddingBottom = typeof x === "function" ? x : constant(+x), treemap) : paddingBottom;
  };
  treemap.paddingLeft = function(x) {
    return arguments.length ? (paddingLeft = typeof x === "function" ? x : constant(+x), treemap) : paddingLeft;
  };
  return treemap;
}
var resquarify = (function custom2(ratio) {
  function resquarify2(parent, x0, y0, x1, y1) {
    if ((rows = parent._squarify) && rows.ratio === ratio) {
      var rows, row, nodes, i, j = -1, n, m = rows.length, value = parent.value;
      while (++j < m) {
        row = rows[j], nodes = row.children;
        for (i = row.value = 0, n = nodes.length; i < n; ++i) row.value += nodes[i].value;
        if (row.dice) treemapDice(row, x0, y0, x1, value ? y0 += (y1 - y0) * row.value / value : y1);
        else treemapSlice(row, x0, y0, value ? x0 += (x1 - x0) * row.value / value : x1, y1);
        value -= row.value;
      }
    } else {
      parent._squarify = rows = squarifyRatio(ratio, parent, x0, y0, x1, y1);
      rows.ratio = ratio;
    }
  }
  resquarify2.ratio = function(x) {
    return custom2((x = +x) > 1 ? x : 1);
  };
  return resquarify2;
})(phi);

// src/render/html/treemap.ts
var [WIDTH, HEIGHT] = [600, 360];
var TITLE_HEIGHT = 18;
var MOST_BINARIES = 4;
function treemaps({ sizes }) {
  const drawn = sizes.filter(({ files }) => files?.length).slice(0, MOST_BINARIES);
  const figures = drawn.flatMap((size) => {
    const [root, name] = [tilesOf(size), code(sizeName(size))];
    return [
      figure(say`Size of ${name}, by file and symbol`, root, ({ head }) => head ?? 0),
      figure(say`Change of ${name}: red grew, green shrank`, root, ({ delta }) => Math.abs(delta ?? 0))
    ];
  });
  return drawn.length > 0 ? `<div class="charts">${figures.join("")}</div>` : "";
}
function tilesOf({ total, files = [] }) {
  const withRest = (whole, tiles2, name) => {
    const left = (side) => whole[side] === null ? null : whole[side] - sum(tiles2.map((tile) => tile[side]));
    return [...tiles2, { name, ...change(left("base"), left("head")) }];
  };
  const tiles = files.map((file) => ({ ...file, symbols: withRest(file, file.symbols, "smaller symbols") }));
  return { name: "", ...total, symbols: withRest(total, tiles, "on no line") };
}
function figure(title, root, areaOf) {
  const tree = hierarchy(root, ({ symbols }) => symbols).sum((tile) => tile.symbols ? 0 : areaOf(tile)).sort((a, b) => (b.value ?? 0) - (a.value ?? 0));
  if (!tree.value) return "";
  const layout = index().size([WIDTH, HEIGHT]).paddingInner(({ depth }) => depth === 0 ? 3 : 0).paddingTop(({ depth, y0, y1 }) => depth === 1 && y1 - y0 > 2 * TITLE_HEIGHT ? TITLE_HEIGHT : 0);
  const tiles = layout(tree).descendants().filter(({ depth, x0, x1, y0, y1 }) => depth > 0 && (x1 - x0) * (y1 - y0) >= 1);
  return `<figure><figcaption>${inlineHtml(title)}</figcaption><div class="treemap">${tiles.map(tileHtml).join("")}</div></figure>`;
}
function tileHtml({ data: { name, head, delta }, children, x0, x1, y0, y1 }) {
  const place = `left:${percent(x0 / WIDTH)};top:${percent(y0 / HEIGHT)};width:${percent((x1 - x0) / WIDTH)};height:${percent((y1 - y0) / HEIGHT)}`;
  const words = [escapeHtml(printable(name)), `${formatBytes(head ?? 0)}${delta ? ` (${signed(delta)})` : ""}`];
  const moved = delta ? delta > 0 ? "more" : "less" : "";
  const hasRoom = x1 - x0 > 2 * TITLE_HEIGHT && y1 - y0 > TITLE_HEIGHT;
  return `<div class="${children ? "file" : moved}" style="${place}" title="${words.join(" ")}">${hasRoom ? words.join(children ? " " : "\n") : ""}</div>`;
}

// src/render/html/trends.ts
var [WIDTH2, HEIGHT2] = [560, 200];
var PLOT = { left: 104, right: WIDTH2 - 32, top: 16, bottom: HEIGHT2 - 36 };
var MOST_POINTS = 40;
var MOST_LABELS = 7;
var MOST_CHARTS = 200;
function trendCharts({ workloads }) {
  const charts = workloads.filter(({ trend }) => trend.length > 0).slice(0, MOST_CHARTS).map(trendChart);
  return charts.length === 0 ? "" : `<div class="charts">${charts.join("")}</div>`;
}
function trendChart(workload) {
  const series = seriesOf(workload, MOST_POINTS);
  const points = series.flat();
  const counts = points.map(({ instructions }) => instructions);
  const [low, high] = [Math.min(...counts), Math.max(...counts)];
  const between = (from, to, share) => Math.round(from + (to - from) * (Number.isFinite(share) ? share : 0.5));
  const x = (index2) => between(PLOT.left, PLOT.right, index2 / (points.length - 1));
  const y = (count2) => between(PLOT.bottom, PLOT.top, (count2 - low) / (high - low));
  const at = (point) => [x(points.indexOf(point)), y(point.instructions)];
  const label = ({ commit }) => escapeHtml(printable(shortCommit(commit)));
  const step = Math.ceil(points.length / MOST_LABELS);
  const marks = [
    ...[.../* @__PURE__ */ new Set([low, high])].map(
      (count2) => `<path class="grid" d="M${PLOT.left},${y(count2)}H${PLOT.right}"/><text x="${PLOT.left - 12}" y="${y(count2) + 4}" text-anchor="end">${formatCount(count2)}</text>`
    ),
    ...series.slice(1).map(
      ([first]) => `<path class="break" d="M${x(points.indexOf(first) - 0.5)},${PLOT.top - 8}V${PLOT.bottom + 8}"/>`
    ),
    ...series.map((run) => `<path class="line" d="M${run.map(at).join("L")}"/>`),
    ...points.map(
      (point, index2) => `<circle class="${point.commit === "head" ? "head" : ""}" cx="${x(index2)}" cy="${y(point.instructions)}" r="4"><title>${label(point)}: ${formatCount(point.instructions)}</title></circle>`
    ),
    ...points.flatMap(
      (point, index2) => (points.length - 1 - index2) % step === 0 ? `<text x="${x(index2)}" y="${HEIGHT2 - 10}" text-anchor="middle">${label(point)}</text>` : []
    )
  ];
  const image = `<svg viewBox="0 0 ${WIDTH2} ${HEIGHT2}" role="img" aria-label="Instructions by commit">${marks.join("")}</svg>`;
  return `<figure><figcaption>${inlineHtml([code(workload.name)])}</figcaption>${image}${htmlOf(trendLine(workload))}</figure>`;
}

// src/render/html/html.ts
var OVERVIEW = { rows: 100, workloads: 40, cases: 2e3, functions: 5, lines: 24, tellsAll: true };
var SIZES = { ...OVERVIEW, rows: 1e3 };
var POLICY = `default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src '${hash}'`;
var NO_HISTORY = say`No earlier commit is recorded. ${code("hotline history")} measures past commits, and the action can record each commit of the default branch.`;
function renderHtml(report) {
  return pageAround(report).join(embeddableJson(report));
}
function embeddableJson(report) {
  return JSON.stringify(report).replace(/<(?=[/!])/g, "\\u003c");
}
function pageAround(report) {
  const [verdict, ...rest] = outline(report, OVERVIEW);
  const views = {
    overview: ["Overview", (report.verdict === "error" ? "" : overviewCharts(report)) + htmlOf(rest)],
    functions: ["Functions", ""],
    source: ["Source", ""],
    size: ["Size", sizeView(report)],
    history: ["History", trendCharts(report) || htmlOf([paragraph(quiet(NO_HISTORY))])],
    flame: ["Flame graph", ""]
  };
  const tabs = Object.entries(views).map(
    ([name, [title]]) => `<a href="#view=${name}" data-view="${name}">${title}</a>`
  );
  const panels = Object.entries(views).map(
    ([name, [title, html]]) => `<section id="${name}" aria-label="${title}">${html}</section>`
  );
  const before = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>Hotline: ${escapeHtml(headline(report))}</title>
<style>${text2}</style>
<header>
<h1>Hotline</h1><p class="revisions">${inlineHtml(join([report.base ? revision(report.base) : "", revision(report.head)], " \u2192 "))}</p>
${htmlOf(verdict ? [verdict] : [])}
<nav aria-label="Views">${tabs.join("")}</nav>
</header>
<main>
<p id="notice" role="alert"></p>
${panels.join("\n")}
</main>
<script type="application/json" id="report">`;
  return [before, `</script>
<script>${text}</script>
</html>
`];
}
function sizeView(report) {
  const totals2 = [...sizeTable(report, SIZES), ...regionTable(report, SIZES), ...deepestPaths(report)];
  const causes = [...sizeCauses(report, SIZES), ...sizeTables(report, SIZES), ...sourceLine(report)];
  if (totals2.length + causes.length === 0) return htmlOf([paragraph(quiet("No binary was measured."))]);
  return htmlOf(totals2, { sortable: true }) + treemaps(report) + htmlOf(causes, { sortable: true });
}
function revision({ commit, subject, dirty, lastRun }) {
  if (lastRun) return "the last run";
  return dirty ? "working tree" : join([commit ? code(shortCommit(commit)) : "", clip(subject, 60)], " ");
}

// src/render/listings/alignment.ts
var alignments = /* @__PURE__ */ new WeakMap();
function alignmentOf(source) {
  return ensure(alignments, source, () => align(source));
}
function align({ text: text3, hunks: hunks2, basePath, headPath }) {
  const head = printableLines(text3).split("\n");
  if (head.at(-1) === "") head.pop();
  const most = hunks2.reduce((rows, { removed }) => rows + removed.length, head.length);
  const numbers = { base: new Uint32Array(most), head: new Uint32Array(most) };
  const edited = new Uint8Array(most);
  const base = [];
  let [length, taken] = [0, 0];
  const addRow = (baseLine, inHead, isEdit) => {
    if (baseLine !== void 0 && basePath !== null) numbers.base[length] = base.push(baseLine);
    if (inHead) taken++;
    if (inHead && headPath !== null) numbers.head[length] = taken;
    edited[length++] = Number(isEdit);
  };
  const keepUntil = (end) => {
    while (taken < Math.min(end, head.length)) addRow(head[taken], true, basePath === null || headPath === null);
  };
  for (const { after, added, removed } of hunks2) {
    keepUntil(after);
    const gone = removed.map((line) => printableLines(line).replaceAll("\n", " "));
    const present = Math.min(added, head.length - taken);
    for (let row = 0; row < Math.max(present, removed.length); row++) addRow(gone[row], row < present, true);
  }
  keepUntil(head.length);
  return { length, lines: { base, head }, numbers, edited };
}
var pathOf = (source, side) => side === "base" ? source.basePath : source.headPath;
var nameOf = (source) => source.headPath ?? source.basePath ?? "";
function listedFiles(listing, sources) {
  const byPath = (side) => new Map(listing[side].map((counts) => [counts.file, counts]));
  const [base, head] = [byPath("base"), byPath("head")];
  const take = (counts, path) => {
    const found = counts.get(path);
    counts.delete(path);
    return found;
  };
  return sources.map((source) => ({ source, counts: { base: take(base, source.basePath), head: take(head, source.headPath) } })).filter(({ counts }) => counts.base || counts.head).sort((a, b) => byText(nameOf(a.source), nameOf(b.source)));
}
function countsByLine(lineCount, lines = [], values = []) {
  const counts = new Float64Array(lineCount + 1);
  lines.forEach((line, index2) => {
    if (line > 0) counts[line] = values[index2] ?? 0;
  });
  return counts;
}

// src/render/listings/assembly.ts
var MOST_EDITS = 2e3;
var NO_ASSEMBLY = `The report has no assembly of this file. It has that only for workloads that were traced, and up to ${formatCount(MOST_ASSEMBLY)} instructions in all.`;
var byLine = /* @__PURE__ */ new WeakMap();
function instructionsOn(assembly, line) {
  if (!assembly || line === 0) return [];
  const { lines, counts, texts } = assembly;
  const rows = ensure(byLine, assembly, () => groupBy(lines.keys(), (row) => lines[row]));
  return (rows.get(line) ?? []).map((row) => ({ text: texts[row] ?? "", count: counts[row] ?? 0 }));
}
function alignAssembly(sides) {
  const [base, head] = [sides.base.toReversed(), sides.head.toReversed()];
  const textsOf = (instructions) => instructions.map(({ text: text3 }) => text3);
  const changes = diffArrays(textsOf(sides.base), textsOf(sides.head), { maxEditLength: MOST_EDITS }) ?? [
    { count: base.length, removed: true, added: false },
    { count: head.length, removed: false, added: true }
  ];
  return changes.flatMap(
    ({ count: count2, added, removed }) => Array.from({ length: count2 }, () => ({
      base: !added && base.pop() || null,
      head: !removed && head.pop() || null
    }))
  );
}

// src/render/listings/sheet.ts
function valuesOf(counts, metric) {
  return (metric === "instructions" ? counts?.instructions : counts?.metrics?.[metric]) ?? [];
}
var Sheet = class {
  constructor(file, metric) {
    this.file = file;
    this.alignment = alignmentOf(file.source);
    const { lines } = this.alignment;
    const { moved = [] } = file.source;
    this.#moved = {
      bases: new Set(moved.map(([base]) => base)),
      origins: new Map(moved.map(([base, head]) => [head, base]))
    };
    this.counts = mapSides(
      (side) => countsByLine(lines[side].length, file.counts[side]?.lines, valuesOf(file.counts[side], metric))
    );
  }
  file;
  alignment;
  /** Indexed by line number. */
  counts;
  /** Base's lines that stand elsewhere on head, and for each of those on head the line that it was. */
  #moved;
  /** 0 where the side has no line in this row. */
  number(side, row) {
    return this.alignment.numbers[side][row] ?? 0;
  }
  text(side, row) {
    return this.alignment.lines[side][this.number(side, row) - 1] ?? "";
  }
  count(side, row) {
    return this.counts[side][this.number(side, row)] ?? 0;
  }
  total(side) {
    return this.file.counts[side]?.lines.reduce((total, line) => total + (this.counts[side][line] ?? 0), 0) ?? 0;
  }
  /** A line that moved is set against its own count on base, wherever it stood. */
  delta(row) {
    const [base, head] = [this.number("base", row), this.number("head", row)];
    const across = this.#moved.bases.has(base) ? 0 : this.count("base", row);
    return this.count("head", row) - across - (this.counts.base[this.#moved.origins.get(head) ?? 0] ?? 0);
  }
  /** Null where the report has none for the file. */
  assembly(row) {
    const [base, head] = [this.number("base", row), this.number("head", row)];
    const lines = { base: this.#moved.origins.get(head) ?? (this.#moved.bases.has(base) ? 0 : base), head };
    const all = mapSides((side) => this.file.counts[side]?.assembly);
    return all.base || all.head ? alignAssembly(mapSides((side) => instructionsOn(all[side], lines[side]))) : null;
  }
  isEdited(row) {
    return this.alignment.edited[row] === 1;
  }
  rowOf(side, line) {
    return line > 0 ? this.alignment.numbers[side].indexOf(line) : -1;
  }
  /** The rows that hold `text`, which is in lower case. */
  rowsWith(text3) {
    const rows = [];
    for (let row = 0; row < this.alignment.length; row++) {
      if (SIDES.some((side) => this.text(side, row).toLowerCase().includes(text3))) rows.push(row);
    }
    return rows;
  }
  changes() {
    const stops = [];
    for (let row = 0; row < this.alignment.length; row++) {
      const [weight, edited] = [this.delta(row), this.isEdited(row)];
      if (weight === 0 && !edited) continue;
      const last = stops.at(-1);
      if (last?.end === row)
        Object.assign(last, { end: row + 1, weight: last.weight + weight, edited: last.edited || edited });
      else stops.push({ sheet: this, row, end: row + 1, weight, edited });
    }
    return stops.map((stop) => ({ ...stop, weight: Math.abs(stop.weight) }));
  }
  /** With one side alone there are no changes, and the lines that ran take their place. */
  linesThatRan() {
    const stops = [];
    for (let row = 0; row < this.alignment.length; row++) {
      const weight = this.count("head", row);
      if (weight > 0) stops.push({ sheet: this, row, end: row + 1, weight, edited: false });
    }
    return stops;
  }
};

// src/render/listings/unified-diff.ts
var CONTEXT = 3;
function* sparseRows(length, differs, rowAt) {
  for (let row = 0; row < length; ) {
    let next = row;
    while (next < length && !differs(next)) next++;
    const skipped = next - row - 2 * CONTEXT;
    if (skipped > 0) {
      for (const end = row + CONTEXT; row < end; row++) yield rowAt(row);
      yield skipped;
      row += skipped;
    }
    for (; row <= next && row < length; row++) yield rowAt(row);
  }
}
function* unifiedDiff(rows, names) {
  let started = false;
  for (const { before, rows: changed } of hunks(rows)) {
    if (!started) yield* [`--- ${names.base}`, `+++ ${names.head}`];
    started = true;
    const range = (side) => {
      const length = changed.filter((row) => row[side] !== null).length;
      return `${before[side] + Math.min(length, 1)},${length}`;
    };
    yield `@@ -${range("base")} +${range("head")} @@`;
    yield* hunkBody(changed);
  }
}
function* hunks(rows) {
  const before = { base: 0, head: 0 };
  let held = [];
  let [open, sameInARow] = [false, 0];
  const withoutExcess = () => held.slice(0, held.length - Math.max(sameInARow - CONTEXT, 0));
  const pass = (row) => {
    if (row?.base != null) before.base++;
    if (row?.head != null) before.head++;
  };
  for (const row of rows) {
    if (typeof row !== "number") {
      if (row.base === null && row.head === null) continue;
      held.push(row);
      sameInARow = row.base === row.head ? sameInARow + 1 : 0;
      open ||= sameInARow === 0;
    }
    if (open && (typeof row === "number" || sameInARow > 2 * CONTEXT)) {
      const hunk = withoutExcess();
      yield { before: { ...before }, rows: hunk };
      hunk.forEach(pass);
      [held, open] = [held.slice(hunk.length), false];
    }
    if (typeof row === "number") {
      held.splice(0).forEach(pass);
      before.base += row;
      before.head += row;
    }
    while (!open && held.length > CONTEXT) pass(held.shift());
  }
  if (open) yield { before, rows: withoutExcess() };
}
function* hunkBody(rows) {
  const added = [];
  for (const { base, head } of rows) {
    if (base === head) {
      yield* added.splice(0);
      yield ` ${head}`;
      continue;
    }
    if (base !== null) yield `-${base}`;
    if (head !== null) added.push(`+${head}`);
  }
  yield* added;
}

// src/render/listings/listing.ts
var COLUMN = 13;
var Listing = class {
  constructor(workload, sources) {
    this.workload = workload;
    this.sources = sources;
    this.#totals = workload.metrics.instructions;
    this.#width = Math.max(COLUMN, ...SIDES.map((side) => formatCount(this.#totals[side] ?? 0).length));
  }
  workload;
  sources;
  #totals;
  #width;
  /** The sides that were measured. */
  get sides() {
    return SIDES.filter((side) => this.#totals[side] !== null);
  }
  /** Each piece is one or more lines, without the last line feed. */
  *lines(side) {
    const sheets = this.#sheets();
    const ofSide = (rows) => rows.flatMap((row) => row[side] ?? []);
    yield* ofSide(this.#summary(sheets));
    for (const sheet of sheets.filter(({ file }) => pathOf(file.source, side) !== null)) {
      yield* ofSide(this.#title(sheet));
      const [lines, counts] = [sheet.alignment.lines[side], sheet.counts[side]];
      const uncounted = `
${this.#counted(0, "")}`;
      for (let start = 0, end = 1; start < lines.length; start = end++) {
        while (end < lines.length && counts[end + 1] === 0) end++;
        yield this.#counted(counts[start + 1], lines.slice(start, end).join(uncounted));
      }
    }
  }
  /** Turns base's listing into head's. It is empty where they are the same. */
  diff(stem) {
    return unifiedDiff(this.#rows(), { base: `${stem}.base.txt`, head: `${stem}.head.txt` });
  }
  *#rows() {
    const sheets = this.#sheets();
    yield* this.#summary(sheets);
    for (const sheet of sheets) {
      const line = (side, row) => sheet.number(side, row) === 0 ? null : this.#counted(sheet.count(side, row), sheet.text(side, row));
      const differs = (row) => sheet.isEdited(row) || sheet.count("base", row) !== sheet.count("head", row);
      yield* this.#title(sheet);
      yield* sparseRows(sheet.alignment.length, differs, (row) => ({
        base: line("base", row),
        head: line("head", row)
      }));
    }
  }
  #sheets() {
    return listedFiles(this.workload.listing, this.sources).map((file) => new Sheet(file, "instructions"));
  }
  #summary(sheets) {
    const unlisted = (side) => (this.#totals[side] ?? 0) - sum(sheets.map((sheet) => sheet.total(side)));
    return [
      mapSides((side) => this.#counted(this.#totals[side], "instructions in all")),
      mapSides((side) => this.#counted(unlisted(side), "in libraries, or on no line below"))
    ];
  }
  #title({ file: { source } }) {
    const paths = mapSides((side) => pathOf(source, side));
    return [
      mapSides((side) => paths[side] === null ? null : ""),
      mapSides((side) => paths[side] === null ? null : `${"=".repeat(this.#width)}  ${printable(paths[side])}`)
    ];
  }
  #counted(count2, text3) {
    return `${(count2 ? formatCount(count2) : ".").padStart(this.#width)}  ${text3}`;
  }
};

export {
  renderBencher,
  renderBenchmarkAction,
  csvLines,
  renderSpeedscope,
  renderHtml,
  embeddableJson,
  pageAround,
  pathOf,
  nameOf,
  listedFiles,
  NO_ASSEMBLY,
  Sheet,
  Listing
};
