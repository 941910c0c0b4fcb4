// A force-directed layout. It starts from a spiral and not from chance, so a map always looks the same.

const STEPS = 300;
const REST = 130;
const GAP = 8;

// Gives each box of {id, width, height} an x and a y. `edges` are pairs of boxes.
export function arrange(boxes, edges) {
  boxes.forEach((box, i) => {
    box.x = 70 * Math.sqrt(i) * Math.cos(2.4 * i);
    box.y = 70 * Math.sqrt(i) * Math.sin(2.4 * i);
  });
  const pairs = boxes.flatMap((one, i) => boxes.slice(i + 1).map((other) => [one, other]));
  // Without this, a map in which everything is connected would collapse.
  const stiffness = 0.15 / Math.max(1, edges.length / boxes.length);
  const gravity = boxes.length > 12 ? 0.03 : 0.015;
  for (let step = 0; step < STEPS; step++) {
    const heat = Math.max(0, 1 - step / (0.8 * STEPS));
    for (const [one, other] of pairs) push(one, other, (distance) => heat * Math.min(20, 250 / distance));
    for (const [one, other] of edges) push(one, other, (distance) => heat * stiffness * (REST - distance));
    for (const box of boxes) {
      box.x *= 1 - heat * gravity;
      box.y *= 1 - heat * gravity * 1.6; // Screens are wider than tall.
    }
    if (step > STEPS / 2) for (const [one, other] of pairs) separate(one, other);
  }
}

function push(one, other, force) {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const distance = Math.hypot(dx, dy) || 1;
  const share = force(distance) / distance;
  move(one, other, dx * share, dy * share);
}

function separate(one, other) {
  const [dx, dy] = [other.x - one.x, other.y - one.y];
  const across = (one.width + other.width) / 2 + GAP - Math.abs(dx);
  const down = (one.height + other.height) / 2 + GAP - Math.abs(dy);
  if (across <= 0 || down <= 0) return;
  if (across < down) move(one, other, ((dx < 0 ? -1 : 1) * across) / 2, 0);
  else move(one, other, 0, ((dy < 0 ? -1 : 1) * down) / 2);
}

function move(one, other, dx, dy) {
  one.x -= dx;
  one.y -= dy;
  other.x += dx;
  other.y += dy;
}
