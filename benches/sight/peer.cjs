// Times visibility-polygon's query alone. Its preparation and a warm-up are left out.
const { breakIntersections, compute } = require("visibility-polygon");
const { walls, viewpoints } = require("./input.json");

const segments = breakIntersections(walls);
const round = () => {
  const started = performance.now();
  const polygons = viewpoints.map((from) => compute(from, segments));
  return { polygons, microseconds: ((performance.now() - started) * 1000) / viewpoints.length };
};
const area = (polygon) => {
  const twice = polygon.reduce((sum, [x, y], index) => {
    const [nextX, nextY] = polygon[(index + 1) % polygon.length];
    return sum + x * nextY - nextX * y;
  }, 0);
  return Math.abs(twice) / 2;
};

viewpoints.slice(0, 100).forEach((from) => compute(from, segments));
const rounds = [round(), round(), round()].sort((a, b) => a.microseconds - b.microseconds);
console.log(JSON.stringify({ microseconds: rounds[1].microseconds, areas: rounds[1].polygons.map(area) }));
