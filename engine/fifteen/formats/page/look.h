#pragma once

#include <string_view>

namespace quadrille::fifteen::page {

// How the 4x4 page looks. Nothing here decides which tile may move: that is mechanism.h.
inline constexpr std::string_view kLookCss = R"css(
:root{color-scheme:light dark;--page:#f5f0e6;--panel:#fbf7ee;--cell:#fffdf8;--frame:#c9bba0;
 --ink:#1c1917;--soft:#57534e;--entry:#1d4ed8;--good:#15803d;--line:#1c191726;
 --board:min(100vw - 24px,100svh - 300px,620px)}
@media (prefers-color-scheme:dark){:root{--page:linear-gradient(135deg,#0f172a,#1e1b4b);
 --panel:#1e293b;--cell:#1e293b;--frame:#080d1d;--ink:#f8fafc;--soft:#b6c2d4;--entry:#60a5fa;
 --good:#4ade80;--line:#f8fafc29}}
*{box-sizing:border-box}
body{margin:0;min-height:100vh;padding:12px 12px 40px;background:var(--page);color:var(--ink);
 font:1rem/1.5 system-ui,sans-serif}
main{width:min-content;margin:auto}
h1{margin:0;font-size:1.35rem;line-height:1.3}
h2{margin:0;font-size:1.05rem}
p{margin:0}
header p,details p{color:var(--soft)}
header{margin:4px 0 12px}
details{margin-top:8px}
details p{margin-bottom:10px}
summary{padding:10px 0;font-weight:600;cursor:pointer}
:focus-visible{outline:3px solid var(--entry);outline-offset:2px}

/* Each picture is a radio button that shows the game after it. The others keep their state. */
.games{display:grid;grid-template-columns:repeat(5,1fr);gap:8px;width:max(var(--board),296px)}
.pick{appearance:none;width:100%;aspect-ratio:1;margin:0;border-radius:12px;cursor:pointer;
 background:var(--frame) center/cover}
.pick:checked{box-shadow:inset 0 0 0 3px var(--entry),inset 0 0 0 6px var(--panel)}
.pick:focus-visible{outline-color:var(--ink)}
.game{display:none;grid-area:1/1/2/-1;--solved:hidden;--unsolved:visible}
.pick:checked+.game{display:block}

.board{position:relative;aspect-ratio:1;border:6px solid var(--frame);border-radius:14px;
 background:var(--frame);container-type:size;user-select:none;touch-action:manipulation;
 -webkit-tap-highlight-color:transparent;reading-flow:source-order}
.tile{position:absolute;width:25%;height:25%;overflow:hidden;
 translate:calc(var(--x)*100%) calc(var(--y)*100%);reading-order:calc(var(--y)*4 + var(--x));
 clip-path:inset(1.5px round 1.6cqw)}
.tile::before,.board::after{content:"";position:absolute;background:var(--cell) center/cover}
.tile::before{width:400%;height:400%;left:calc(var(--home-x)*-100%);top:calc(var(--home-y)*-100%)}
.board::after{inset:0;border-radius:8px;visibility:var(--solved);pointer-events:none}
.tile input{position:absolute;inset:0;z-index:1;width:100%;height:100%;margin:0;appearance:none;
 border-radius:2cqw;cursor:pointer}
.tile input:focus-visible{outline:4px solid #fff;outline-offset:-5px;box-shadow:inset 0 0 0 8px #1d4ed8}
@media (hover:hover){.tile input:hover{background:#ffffff24}}
.tile b{position:absolute;top:1.2cqw;left:1.2cqw;width:1.7em;border-radius:.35em;
 background:#0f172ab8;color:#fff;font-size:max(12px,3cqw);line-height:1.45;text-align:center}
.tile span,.tile i,main:has(#numbers:not(:checked)) .tile b{display:none}
@media (prefers-reduced-motion:no-preference){
 .tile{transition:translate .14s ease-out}
 .board::after{transition:visibility 0s .14s}}

.bar{display:grid;grid-template-columns:1fr auto;gap:12px;align-items:center;min-height:60px}
.bar h2,.status{grid-area:1/1}
.bar h2{visibility:var(--unsolved)}
.won{visibility:var(--solved);color:var(--good);font-size:1.05rem;font-weight:700;line-height:1.2}
button,.options label{min-height:44px;padding:0 16px;border:1px solid var(--line);border-radius:12px;
 background:var(--panel);color:inherit;font:inherit;font-weight:600;cursor:pointer}
.options{display:flex;flex-wrap:wrap;gap:8px;margin-top:14px}
.options label{display:flex;gap:8px;align-items:center}
.options input{width:18px;height:18px;margin:0;accent-color:var(--entry)}

/* The minimal mode draws the state: two rows of rings, with a dot at --x and at --y. */
main:has(#minimal:checked){
 & .tile{background:var(--cell)}
 & .tile::before,& .tile b,& .board::after{display:none}
 & .tile span{display:block;font:700 8cqw/11.5cqw ui-monospace,monospace;text-align:center}
 & .tile i{display:block;height:4.4cqw;margin:.9cqw 1.6cqw 0 5.8cqw;color:var(--soft);
  font:600 3.2cqw/4.4cqw ui-monospace,monospace;text-indent:-3.4cqw;--at:var(--x);
  background:radial-gradient(closest-side,var(--entry) 46%,#0000 52% 66%,var(--entry) 72% 84%,#0000 90%)
   calc(var(--at)*100%/3) 0/25% 100% no-repeat,
   radial-gradient(closest-side,#0000 68%,var(--soft) 73% 80%,#0000 86%) 0 0/25% 100%}
 & .tile i+i{--at:var(--y)}}

@media (min-width:560px) and (min-aspect-ratio:1){
 :root{--board:clamp(260px,min(100svh - 220px,68vw),680px)}
 .games{grid-template:repeat(5,calc((var(--board) - 32px)/5)) auto/calc(var(--board) + 8px)
  repeat(2,calc((var(--board) - 32px)/5));width:auto}
 .game{grid-area:1/1/-1/2;margin-right:8px}
 .options{margin-top:0}}
)css";

}  // namespace quadrille::fifteen::page
