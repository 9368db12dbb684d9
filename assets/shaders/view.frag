// Colours the canvas. Positions are device pixels from its top left corner, unless named otherwise.
//
// ViewRenderer::choose_shader() puts the version in front, and constants such as kHalo. They are no
// uniforms because each instruction counts: software OpenGL runs both sides of a branch, and a
// data-centre GPU shades on a few of its processors while stepping waits.

const int kHaloReach = 2;  // In samples.

uniform vec2 canvas_corner;  // In OpenGL's window coordinates.
uniform float scale;  // Pixels for each cell.
uniform vec3 background;
uniform vec3 outside;
uniform vec3 accent;

uniform sampler2D samples;  // Density, state, neighbours, trail: see core/frame.hpp.
uniform ivec2 sample_count;
uniform vec2 first_sample;  // Where the canvas's corner lies among the samples.
uniform float sample_step;  // Samples for each pixel.

uniform sampler2D tables;  // Palette::occupied above Palette::empty, whose alpha is Palette::cover.

uniform ivec2 grid_cells;
uniform vec2 period;  // The grid's size.
uniform vec2 inverse_period;
uniform vec2 seam;  // Where the middles of the seam's two lines cross.
uniform vec2 bright_low;
uniform vec2 bright_high;
uniform ivec2 first_cell;
uniform vec2 first_cell_corner;
uniform float line_width;
uniform float line_strength;
uniform float seam_strength;

uniform sampler2D ghost;
uniform vec2 ghost_corner;
uniform vec2 ghost_size;
uniform float ghost_texel;
uniform vec3 ghost_turn;  // 1 for each of flip x, flip y and transpose.

out vec4 pixel_colour;

vec4 table(int row, int index) {
  return texelFetch(tables, ivec2(index, row), 0);
}

ivec4 sample_at(ivec2 at) {
  bool sampled = all(lessThan(uvec2(at), uvec2(sample_count)));
  return sampled ? ivec4(texelFetch(samples, at, 0) * 255.0 + 0.5) : ivec4(0);
}

vec3 ink_of(ivec4 cells) {
  return table(0, kByNeighbours ? cells.b : cells.g).rgb;
}

// Palette::colour_of.
vec3 colour_of(ivec4 cells) {
  vec4 entry = table(1, cells.r == 0 ? cells.a : cells.r);
  return cells.r == 0 ? entry.rgb : mix(background, ink_of(cells), entry.a);
}

// Weighs the samples under a pixel by their area, so that cells look equal at any zoom.
vec3 cells_under(vec2 p) {
  vec2 centre = first_sample + p * sample_step;
  if (!kBlend) return colour_of(sample_at(ivec2(floor(centre))));
  vec2 low = centre - 0.5 * sample_step;
  ivec2 first = ivec2(floor(low));
  vec2 next = clamp((fract(low) - 1.0) / sample_step + 1.0, 0.0, 1.0);
  vec3 top = mix(colour_of(sample_at(first)), colour_of(sample_at(first + ivec2(1, 0))), next.x);
  vec3 bottom = mix(colour_of(sample_at(first + ivec2(0, 1))),
                    colour_of(sample_at(first + ivec2(1, 1))), next.x);
  return mix(top, bottom, next.y);
}

// Whether more samples are occupied around here than one small object would account for.
bool crowded(ivec2 here) {
  const int kCrowd = 5;
  int side = 4 * kHaloReach + 1;
  int occupied = 0;
  for (int i = 0; i < side * side && occupied < kCrowd; ++i) {
    occupied += min(1, sample_at(here + ivec2(i % side, i / side) - side / 2).r);
  }
  return occupied == kCrowd;
}

// Far out, an object with nothing else near it becomes a bright dot five pixels wide.
vec3 with_halo(vec3 colour, vec2 p) {
  ivec2 here = ivec2(floor(first_sample + p * sample_step));
  ivec2 nearest = ivec2(99);
  for (int y = -kHaloReach; y <= kHaloReach; ++y) {
    for (int x = -kHaloReach; x <= kHaloReach; ++x) {
      bool nearer = x * x + y * y < nearest.x * nearest.x + nearest.y * nearest.y;
      if (nearer && sample_at(here + ivec2(x, y)).r > 0) nearest = ivec2(x, y);
    }
  }
  float glow = 1.0 - smoothstep(0.8, float(kHaloReach) + 0.9, length(vec2(nearest)));
  if (glow == 0.0 || crowded(here + nearest)) return colour;
  return mix(colour, ink_of(sample_at(here + nearest)), glow);
}

// A thin line on the top and left of each cell, and a stronger one every ten, as users count them.
vec3 with_grid_lines(vec3 colour, vec2 p) {
  vec2 cells = (p - first_cell_corner) / scale;
  ivec2 golly = (first_cell + ivec2(cells)) % grid_cells - grid_cells / 2;
  vec2 on_line = step(fract(cells) * scale, vec2(line_width));
  vec2 weight = on_line * mix(vec2(0.06), vec2(0.15), equal(abs(golly) % 10, ivec2(0)));
  float strongest = max(weight.x, weight.y);
  vec3 line = mix(background, table(0, kByNeighbours ? 2 : 1).rgb, strongest);
  return strongest > 0.0 ? mix(colour, line, line_strength) : colour;
}

vec3 with_ghost(vec3 colour, vec2 p) {
  vec2 at = p - ghost_corner;
  if (kTorus) at -= period * floor(at / period);
  if (any(lessThan(at, vec2(0.0))) || any(greaterThanEqual(at, ghost_size))) return colour;
  at = mix(at, ghost_size - at, ghost_turn.xy);
  at = mix(at, at.yx, ghost_turn.z) / ghost_texel;
  float level = max(0.0, ceil(-log2(ghost_texel)));
  float cover = textureLod(ghost, at / vec2(textureSize(ghost, 0)), level).r;
  return mix(colour, accent, cover > 0.0 ? 0.45 + 0.45 * cover : 0.1);
}

// The seam of a torus, or the rim around a plane.
bool on_edge(vec2 p, bool bright) {
  if (kTorus) {
    vec2 past_seam = p - seam;
    past_seam -= period * round(past_seam * inverse_period);
    return min(abs(past_seam.x), abs(past_seam.y)) < 0.5 * line_width;
  }
  vec2 beyond = max(bright_low - p, p - bright_high);
  return !bright && max(beyond.x, beyond.y) < 2.0 * line_width;
}

void main() {
  vec2 p = (gl_FragCoord.xy - canvas_corner) * vec2(1.0, -1.0);
  vec3 colour = cells_under(p);
  if (kHalo) colour = with_halo(colour, p);
  if (kLines) colour = with_grid_lines(colour, p);

  // Each cell is bright once: on a torus, in one period around the middle of the view.
  bool bright = all(greaterThanEqual(p, bright_low)) && all(lessThanEqual(p, bright_high));
  if (!bright) colour = mix(outside, colour, kTorus ? 0.22 : 0.0);
  if (kGhost) colour = with_ghost(colour, p);
  pixel_colour = vec4(on_edge(p, bright) ? mix(colour, accent, seam_strength) : colour, 1.0);
}
