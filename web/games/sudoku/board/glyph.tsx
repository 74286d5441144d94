type GlyphProps = { x: number; y: number; class?: string; children: string | number | undefined };

/** A digit centered on a point. Browsers misplace text under a pixel high, so its unit is 1/100 cell. */
export function Glyph({ x, y, class: kind, children }: GlyphProps) {
  return (
    <text
      class={kind}
      transform={`translate(${x} ${y}) scale(.01)`}
      dy=".36em"
      text-anchor="middle"
    >
      {children}
    </text>
  );
}
