// Reads a turn's animation, which `presentation/pitch/animation.py` writes. A step's place in the list is its event's.

export function stepsOf(turn) {
  return turn.dataset.animation.split(";").map((step, event) => {
    const [motion, ms, side, points, players, details = "", picture] = step.split(",");
    return {
      event,
      motion,
      ms: Number(ms),
      side: side ? Number(side) : undefined,
      points: Number(points ?? 0),
      players: players ? players.split(":").map(Number) : [],
      details: details.split(":"),
      picture,
    };
  });
}
