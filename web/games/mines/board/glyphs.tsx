import type { ComponentChildren } from "preact";

function Glyph({ children }: { children: ComponentChildren }) {
  return (
    <svg class="mines-glyph" viewBox="0 0 24 24" aria-hidden="true">
      {children}
    </svg>
  );
}

const FLAG = [
  <path class="mines-cloth" d="M9.6 4.6 18.4 8.6 9.6 12.6Z" />,
  <path class="mines-pole" d="M9 4.4V19M6.4 19.2h7" />,
];

export const Flag = () => <Glyph>{FLAG}</Glyph>;

/** A flag that is struck out. A struck-out mine would be read as a mine. */
export const WrongFlag = () => (
  <Glyph>
    <g opacity=".55">{FLAG}</g>
    <path class="mines-strike" d="M5 5l14 14M19 5 5 19" />
  </Glyph>
);

export const Mine = () => (
  <Glyph>
    <path class="mines-body" d="M12 4v16M4 12h16M6.6 6.6l10.8 10.8M17.4 6.6 6.6 17.4" />
    <circle class="mines-body" cx="12" cy="12" r="4.7" />
    <circle class="mines-glint" cx="10.2" cy="10.2" r="1.4" />
  </Glyph>
);

export const Tick = () => (
  <Glyph>
    <path class="mines-tick" d="m6.8 12.6 3.5 3.6 7-8" />
  </Glyph>
);
