#version 330 core
// The frame is stored column by column, so the texture is the picture on its side.

uniform sampler2D frame;
in vec2 place;
out vec4 color;

void main() {
    color = vec4(texture(frame, place.yx).rgb, 1.0);
}
