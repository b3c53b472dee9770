// The scenery that `backdrop.rs` painted, under colour washes. `cells.rs` packs those, a texel a cell.
//
// Each of these is defined only while it is needed:
//
// SCENERY         any is painted
// PLAIN           the scenery is all that there is to show
// FAR             the characters are too small to draw, and their cells stand in for them
// OVERLAY         cells are washed with their times
// LINKS           every best route is shown
// PREVIEW_SHOWN   an edit is shown before it is made

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import bevy_sprite::mesh2d_view_bindings::view

#ifdef FAR
const IS_FAR: f32 = 1.0;
#else
const IS_FAR: f32 = 0.0;
#endif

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
    // 0 for flat colours, 1 for the scenery alone.
    scenery_strength: f32,
    // The scenery's first cell, its size in cells, and its texels to a cell.
    scenery_first_cell: vec2<f32>,
    scenery_extent: vec2<f32>,
    scenery_cell: f32,
    wall_brightness: f32,
    // How far floors are mixed towards white.
    floor_paleness: f32,
    preview: vec4<f32>,
    flat_floor: vec4<f32>,
    flat_wall: vec4<f32>,
    // These two are linear.
    background: vec4<f32>,
    frame: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> ground: Ground;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var scenery: texture_2d<f32>;

const WALL = 1u;
const GUARD = 2u;
const TEAM = 4u;
const ANGEL = 8u;
// The ways in which a best route leaves: up, left, right, down.
const LINKS_SHIFT = 8u;
const PREVIEW = 0x2000u;
const QUEUED = 0x4000u;
const LATE = 0x8000u;
// 0 for no wash, else 1 to 255 along the ramp.
const WASH_SHIFT = 16u;

// The maze's colours are mixed as sRGB, as a painter would, and made linear at the end.
const BLUE = vec3(76.0, 194.0, 255.0) / 255.0;
const RED = vec3(240.0, 102.0, 63.0) / 255.0;
const GOLD = vec3(255.0, 216.0, 102.0) / 255.0;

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

// `at` is in cells from the scenery's first.
fn scenery_at(at: vec2<f32>) -> vec3<f32> {
    return textureLoad(scenery, vec2<i32>(at * ground.scenery_cell), 0).rgb;
}

fn cell_colour(at: vec2<f32>) -> vec3<f32> {
    let texel = vec2<i32>((floor(at) - ground.first_cell) / ground.cells_per_texel);
    let flags = textureLoad(cells, texel, 0).x;
    let p = fract(at);

    var colour = select(ground.flat_floor.rgb * mix(1.0, 0.8, IS_FAR), ground.flat_wall.rgb * 0.8, (flags & WALL) != 0u);
#ifdef SCENERY
    // In the middle of a zoom, the scenery may not yet reach every edge.
    let in_scenery = at - ground.scenery_first_cell;
    if all(in_scenery >= vec2(0.0)) && all(in_scenery < ground.scenery_extent) {
        colour = mix(colour, scenery_at(in_scenery) * mix(1.0, ground.wall_brightness, bit(flags, WALL)), ground.scenery_strength);
    }
#endif
#ifdef FAR
    colour = mix(colour, RED * 0.9, bit(flags, GUARD));
#endif

#ifdef OVERLAY
    let wash = (flags >> WASH_SHIFT) & 255u;
    if wash != 0u {
        // Up close a late cell has a badge to say so, and needs only a blush.
        let t = f32(wash) / 255.0;
        let late = mix(vec3(1.0, 0.8, 0.62), vec3(0.86, 0.3, 0.3), t);
        let tint = mix(ramp(t), late, bit(flags, LATE) * mix(0.75, 1.0, IS_FAR));
        colour = mix(colour, tint * (1.05 + colour.g - ground.flat_floor.g) * (1.0 - 0.3 * bit(flags, GUARD) * IS_FAR), mix(0.6, 0.88, IS_FAR));
    }
#endif
#ifndef FAR
    colour = mix(colour, vec3(1.0), ground.floor_paleness * (1.0 - bit(flags, WALL)));
#endif
#ifdef LINKS
    if (flags & (15u << LINKS_SHIFT)) != 0u {
        colour = mix(colour, mix(vec3(0.1, 0.33, 0.7), vec3(0.3, 0.9, 0.55), IS_FAR), 0.8 * best_routes(p, sides(flags, LINKS_SHIFT)));
    }
#endif
#ifdef OVERLAY
#ifdef FAR
    colour = mix(colour, GOLD, bit(flags, QUEUED));
#else
    if (flags & QUEUED) != 0u {
        let from_middle = abs(p - 0.5);
        let border = abs(max(from_middle.x, from_middle.y) - 0.445) - max(0.024, ground.scale / ground.cell);
        let dash = abs(fract(min(from_middle.x, from_middle.y) * 5.0) - 0.5) / 5.0;
        colour = mix(colour, GOLD, inside(max(border, 0.035 - dash)));
    }
#endif
#endif
#ifdef FAR
    colour = mix(colour, BLUE, bit(flags, TEAM));
    colour = mix(colour, GOLD, bit(flags, ANGEL));
#endif
#ifdef PREVIEW_SHOWN
    colour = mix(colour, ground.preview.rgb, bit(flags, PREVIEW) * ground.preview.a);
#endif
    return colour;
}

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = mesh.position.xy - view.viewport.xy - ground.origin;
    let outside = abs(pixel - ground.size * 0.5) - ground.size * 0.5;
    if max(outside.x, outside.y) >= 0.0 {
        return vec4(mix(ground.background.rgb, ground.frame.rgb, saturate(7.0 * ground.scale + 0.5 - length(max(outside, vec2(0.0))))), 1.0);
    }
#ifdef PLAIN
    let colour = scenery_at(pixel / ground.cell - ground.scenery_first_cell);
#else
    let colour = cell_colour(pixel / ground.cell);
#endif
    // A cubic that follows the sRGB curve closely, at a fraction of the cost of `pow`.
    return vec4(colour * (colour * (colour * 0.305306 + 0.682171) + 0.012523), 1.0);
}
