// Walls, floors and their colour washes, drawn from one texel a cell. `cells.rs` packs the texels.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Ground {
    // The maze's top left corner and its size, in pixels.
    origin: vec2<f32>,
    size: vec2<f32>,
    // The first cell in the texture, and how many cells a texel stands for.
    first_cell: vec2<f32>,
    cells_per_texel: f32,
    cell: f32,
    // Pixels to a point.
    scale: f32,
    // 0 for flat colours, 1 for full detail.
    detail: f32,
    // 1 while the characters are too small to draw, and their cells stand in for them.
    far: f32,
    preview: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ground: Ground;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;

const WALL = 1u;
const GUARD = 2u;
const TEAM = 4u;
const ANGEL = 8u;
// Which neighbours are wall, and the ways in which a best route leaves: up, left, right, down.
const WALLS_SHIFT = 4u;
const LINKS_SHIFT = 8u;
const TORCH = 0x1000u;
const PREVIEW = 0x2000u;
const QUEUED = 0x4000u;
const LATE = 0x8000u;
// 0 for no wash, else 1 to 255 along the ramp.
const WASH_SHIFT = 16u;
const VARIETY_SHIFT = 24u;

// Linear, and exactly the interface's #12141c and #262c3e.
const BACKGROUND = vec3(0.006049, 0.006995, 0.011612);
const FRAME = vec3(0.019382, 0.025187, 0.048172);
// The maze's colours are mixed as sRGB, as a painter would, and made linear at the end.
const STONE = vec3(150.0, 142.0, 126.0) / 255.0;
const WALL_TOP = vec3(58.0, 66.0, 98.0) / 255.0;
const WALL_FACE = vec3(41.0, 46.0, 70.0) / 255.0;
const BLUE = vec3(76.0, 194.0, 255.0) / 255.0;
const RED = vec3(240.0, 102.0, 63.0) / 255.0;
const GOLD = vec3(255.0, 216.0, 102.0) / 255.0;
const FACE_TOP = 0.64;

// How much of a pixel lies inside a shape, from its signed distance in cells.
fn inside(distance: f32) -> f32 {
    return saturate(0.5 - distance * ground.cell);
}

fn bit(flags: u32, mask: u32) -> f32 {
    return f32((flags & mask) != 0u);
}

// Up, left, right and down, each as 0 or 1.
fn sides(flags: u32, shift: u32) -> vec4<f32> {
    return vec4<f32>((vec4(flags >> shift) >> vec4(0u, 1u, 2u, 3u)) & vec4(1u));
}

fn segment(p: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> f32 {
    return length(p - a - (b - a) * saturate(dot(p - a, b - a) / dot(b - a, b - a)));
}

fn floor_colour(p: vec2<f32>, flags: u32, variety: u32) -> vec3<f32> {
    let walls = sides(flags, WALLS_SHIFT);
    var colour = STONE * (0.93 + 0.012 * f32(variety & 7u));
    // One slab in four is split in two.
    let split = select(1.0, abs(select(p.x, p.y, (variety & 8u) != 0u) - 0.5), (variety & 48u) == 0u);
    let corner = abs(p - 0.5) - 0.44;
    let slab = length(max(corner, vec2(0.0))) - 0.046;
    colour *= 1.0 + 0.07 * inside(min(p.x, p.y) - 0.045) - 0.05 * inside(0.955 - max(p.x, p.y));
    colour *= 1.0 - 0.22 * inside(-slab) - 0.1 * inside(split - 0.009);

    let q = p - vec2(0.26 + 0.48 * bit(variety, 1u), 0.28 + 0.46 * bit(variety, 2u));
    if variety >= 224u {
        let crack = min(segment(q, vec2(-0.13, 0.05), vec2(-0.02, -0.03)), segment(q, vec2(-0.02, -0.03), vec2(0.05, 0.07)));
        colour *= 1.0 - 0.2 * inside(crack - 0.009);
    } else if variety >= 192u {
        let pebbles = min(length(q * vec2(0.8, 1.1)) - 0.032, length((q - vec2(0.09, 0.05)) * vec2(0.8, 1.1)) - 0.02);
        colour *= 1.0 - 0.16 * inside(pebbles);
    }

    let shade = saturate(1.0 - vec3(p.y / 0.3, p.x / 0.16, (1.0 - p.x) / 0.07));
    colour *= 1.0 - dot(shade * shade * walls.xyz, vec3(0.5, 0.3, 0.2)) * 0.85;
    let light = saturate(1.0 - length((p - vec2(0.5, 0.0)) * vec2(2.0, 1.15)));
    return colour + vec3(0.42, 0.26, 0.06) * light * light * bit(flags, TORCH);
}

// `faces` has a bit each for a wall to the left and to the right that shows its face.
fn wall_colour(p: vec2<f32>, flags: u32, variety: u32, faces: u32) -> vec3<f32> {
    let open = 1.0 - sides(flags, WALLS_SHIFT);
    let bottom = mix(1.0, FACE_TOP, open.w);
    let to_edges = vec4(p.y, p.x, 1.0 - p.x, bottom - p.y) + (1.0 - open);
    let beside_faces = max(vec2(p.x, 1.0 - p.x), vec2(FACE_TOP - p.y)) + 1.0 - vec2(bit(faces, 1u), bit(faces, 2u));
    let edge = min(min(min(to_edges.x, to_edges.y), min(to_edges.z, to_edges.w)), min(beside_faces.x, beside_faces.y));
    var colour = WALL_TOP;
    let chip = abs(p - vec2(0.3 + 0.4 * bit(variety, 4u), 0.22 + 0.2 * bit(variety, 8u))) - vec2(0.08, 0.02);
    colour *= 1.0 + 0.11 * inside(length(max(chip, vec2(0.0))) - 0.02) * bit(variety, 16u);
    colour *= 1.0 + 0.36 * inside(edge - 0.055);

    if p.y > bottom {
        let depth = (p.y - FACE_TOP) / (1.0 - FACE_TOP);
        let course = floor(depth * 2.0);
        let along = p.x * 3.0 + course * 0.5;
        let mortar = min((0.5 - abs(fract(along) - 0.5)) / 3.0, fract(depth * 2.0) * 0.18);
        let brick = f32((variety >> (u32(along) % 3u + 3u * u32(course))) & 1u);
        colour = WALL_FACE * (1.12 - 0.25 * depth + 0.1 * brick) * (1.0 - 0.36 * inside(mortar - 0.012));
    }
    colour *= 1.0 - 0.5 * inside(min(to_edges.x, min(to_edges.y, to_edges.z)) - 0.014);

    if (flags & TORCH) != 0u {
        let q = p - vec2(0.5, 0.72);
        let light = saturate(1.0 - length(q) * 2.2);
        colour += vec3(0.55, 0.3, 0.05) * light * light;
        colour = mix(colour, vec3(0.1, 0.08, 0.1), inside(segment(q, vec2(0.0, 0.06), vec2(0.0, 0.19)) - 0.028));
        let flame = length(vec2(q.x * (1.35 - min(q.y, 0.0) * 11.0), q.y * select(1.3, 0.62, q.y < 0.0)));
        colour = mix(colour, vec3(1.0, 0.56, 0.18), inside(flame - 0.09));
        colour = mix(colour, vec3(1.0, 0.93, 0.62), inside(flame - 0.048));
    }
    return colour;
}

// Darker with every step as well as bluer, so that it reads without telling hues apart.
fn ramp(t: f32) -> vec3<f32> {
    let early = mix(vec3(0.72, 0.93, 0.9), vec3(0.27, 0.68, 0.88), saturate(t * 2.0));
    return mix(early, vec3(0.42, 0.36, 0.8), saturate(t * 2.0 - 1.0));
}

fn best_routes(p: vec2<f32>, links: vec4<f32>) -> f32 {
    let q = p - 0.5;
    let nearest = clamp(q, -links.yx, links.zw);
    let distance = min(length(vec2(q.x - nearest.x, q.y)), length(vec2(q.x, q.y - nearest.y)));
    return inside(distance - max(0.15, ground.scale * 1.5 / ground.cell));
}

fn cell_colour(at: vec2<f32>) -> vec3<f32> {
    let texel = vec2<i32>((floor(at) - ground.first_cell) / ground.cells_per_texel);
    let words = textureLoad(cells, texel, 0);
    let flags = words.x;
    let p = fract(at);
    let variety = flags >> VARIETY_SHIFT;
    let is_wall = (flags & WALL) != 0u;

    var colour = select(STONE * mix(0.95, 0.74, ground.far), WALL_TOP * 0.72, is_wall);
    if ground.detail > 0.0 {
        if is_wall {
            colour = mix(colour, wall_colour(p, flags, variety, words.y), ground.detail);
        } else {
            colour = mix(colour, floor_colour(p, flags, variety), ground.detail);
        }
    }
    colour = mix(colour, RED * 0.9, bit(flags, GUARD) * ground.far);

    let wash = (flags >> WASH_SHIFT) & 255u;
    if wash != 0u {
        // Up close a late cell has a badge to say so, and needs only a blush.
        let t = f32(wash) / 255.0;
        let late = mix(vec3(1.0, 0.8, 0.62), vec3(0.86, 0.3, 0.3), t);
        let tint = mix(ramp(t), late, bit(flags, LATE) * mix(0.75, 1.0, ground.far));
        colour = mix(colour, tint * (0.5 + colour.g) * (1.0 - 0.3 * bit(flags, GUARD) * ground.far), mix(0.6, 0.88, ground.far));
    }
    if (flags & (15u << LINKS_SHIFT)) != 0u {
        colour = mix(colour, mix(vec3(0.08, 0.42, 0.3), vec3(0.3, 0.9, 0.55), ground.far), 0.8 * best_routes(p, sides(flags, LINKS_SHIFT)));
    }
    if (flags & QUEUED) != 0u {
        let from_middle = abs(p - 0.5);
        let border = abs(max(from_middle.x, from_middle.y) - 0.445) - max(0.024, ground.scale / ground.cell);
        let dash = abs(fract(min(from_middle.x, from_middle.y) * 5.0) - 0.5) / 5.0;
        colour = mix(colour, GOLD, max(ground.far, inside(max(border, 0.035 - dash))));
    }
    colour = mix(colour, BLUE, bit(flags, TEAM) * ground.far);
    colour = mix(colour, GOLD, bit(flags, ANGEL) * ground.far);
    return mix(colour, ground.preview.rgb, bit(flags, PREVIEW) * ground.preview.a);
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = mesh.position.xy - ground.origin;
    let outside = abs(pixel - ground.size * 0.5) - ground.size * 0.5;
    if max(outside.x, outside.y) >= 0.0 {
        return vec4(mix(BACKGROUND, FRAME, saturate(7.0 * ground.scale + 0.5 - length(max(outside, vec2(0.0))))), 1.0);
    }
    let colour = cell_colour(pixel / ground.cell);
    // A cubic that follows the sRGB curve closely, at a fraction of the cost of `pow`.
    return vec4(colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523), 1.0);
}
