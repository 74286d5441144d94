const across = (offsets: number[]): string => offsets.map((at) => `M${at} 0v9M0 ${at}h9`).join("");

/** The lines of the grid, in units of one cell. */
export function Lines() {
  return (
    <g class="sudoku-lines">
      <path d={across([1, 2, 4, 5, 7, 8])} />
      <path class="bold" d={across([3, 6])} />
    </g>
  );
}
