// A tile of the map's picture, multiplied by the veil of light and fog.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

// Each rectangle is its least corner in xy and its greatest in zw.
struct Placement {
    in_tile: vec4<f32>,
    in_veil: vec4<f32>,
    darkness: vec4<f32>,
    fade: f32,
    backing: f32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> placement: Placement;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var tile: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var smoothly: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var veil_now: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var veil_before: texture_2d<f32>;

@fragment
fn fragment(mesh: VertexOutput) -> @location(0) vec4<f32> {
    let art = textureSample(tile, smoothly, mix(placement.in_tile.xy, placement.in_tile.zw, mesh.uv));
    let spot = mix(placement.in_veil.xy, placement.in_veil.zw, mesh.uv);
    var veil = textureSampleLevel(veil_now, smoothly, spot, 0.0);
    if placement.fade < 1.0 {
        veil = mix(textureSampleLevel(veil_before, smoothly, spot, 0.0), veil, placement.fade);
    }
    let lit = max(art.rgb * veil.rgb, placement.darkness.rgb);
    let shown = veil.a * mix(1.0, art.a, placement.backing);
    return vec4(mix(placement.darkness.rgb, lit, shown), max(art.a, placement.backing));
}
