// A badge with a number in the corner of each cell, over the characters. `cells.rs` packs the texels.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput
#import bevy_sprite::mesh2d_view_bindings::view

struct Numbers {
    origin_and_size: vec4<f32>,
    first_cell: vec2<f32>,
    // One glyph of the strip "0123456789!", in pixels.
    glyph: vec2<f32>,
    cell: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> numbers: Numbers;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var cells: texture_2d<u32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var glyphs: texture_2d<f32>;

const LATE = 0x8000u;
const INK = vec3(0.006, 0.007, 0.012);
const PAPER = vec3(0.81, 0.84, 0.91);
const RED = vec3(0.95, 0.2, 0.09);

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let pixel = mesh.position.xy - view.viewport.xy - numbers.origin_and_size.xy;
    let cell = floor(pixel / numbers.cell);
    let p = pixel - cell * numbers.cell - floor(numbers.cell * 0.04);
    if any(pixel < vec2(0.0)) || any(pixel >= numbers.origin_and_size.zw) || p.y > numbers.glyph.y {
        return vec4(0.0);
    }
    // The second word holds the number as decimal digits, four bits each, under their count.
    let texel = textureLoad(cells, vec2<i32>(cell - numbers.first_cell), 0);
    let digits = texel.y >> 28u;
    let late = (texel.x & LATE) != 0u;
    let padding = floor(numbers.glyph.x * 0.35);
    let badge = vec2((f32(digits) + 0.6 * f32(late)) * numbers.glyph.x + 2.0 * padding, numbers.glyph.y);
    let radius = numbers.glyph.y * 0.28;
    let distance = length(max(abs(p - badge * 0.5) - badge * 0.5 + radius, vec2(0.0))) - radius;

    let x = p.x - padding;
    let place = u32(max(x, 0.0) / numbers.glyph.x);
    let glyph = select(10u, (texel.y >> (4u * place)) & 15u, place < digits);
    let at = vec2(x + (f32(glyph) - f32(place)) * numbers.glyph.x, max(p.y, 0.0));
    let ink = textureLoad(glyphs, vec2<i32>(at), 0).r * f32(x >= 0.0 && place < digits + u32(late));
    let colour = select(mix(INK, PAPER, ink * ink), mix(RED, INK, sqrt(ink)), late);
    return vec4(colour, saturate(0.5 - distance) * f32(digits > 0u) * 0.97);
}
