// The interface, in place of bevy_egui's shader, whose bindings and entry points it must keep.
//
// That one takes every pixel into sRGB and back, which is a sixth of a frame where the processor
// draws it. This one makes each corner's colour linear, and leaves a pixel one multiplication.

struct ClipFromPoints {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

@group(0) @binding(0) var<uniform> clip_from_points: ClipFromPoints;
@group(1) @binding(0) var picture: texture_2d<f32>;
@group(1) @binding(1) var picture_sampler: sampler;

struct Corner {
    @builtin(position) clip: vec4<f32>,
    @location(0) uv: vec2<f32>,
    @location(1) tint: vec4<f32>,
}

fn to_linear(srgb: vec3<f32>) -> vec3<f32> {
    let curve = pow((srgb + 0.055) / 1.055, vec3(2.4));
    return select(srgb / 12.92, curve, srgb > vec3(0.04045));
}

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) tint: vec4<f32>) -> Corner {
    let clip = point * clip_from_points.scale + clip_from_points.offset;
    return Corner(vec4(clip, 0.0, 1.0), uv, vec4(to_linear(tint.rgb), tint.a));
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return textureSample(picture, picture_sampler, corner.uv) * corner.tint;
}
