-- Live fire in LÖVE 11, through Flamewright's draw list. docs/runtime.md shows how it is used.
local ffi = require("ffi")

-- What this module uses of flamewright.h.
ffi.cdef([[
typedef struct fw_effect fw_effect;
typedef struct fw_draw_list fw_draw_list;
typedef struct { char message[512]; } fw_error;
typedef struct { int64_t step, developed_step; int32_t steps_per_second, loop_steps, layer_count; } fw_info;
typedef struct { const uint8_t* pixels; int32_t width, height; } fw_image;
typedef struct { uint32_t size; float position[3], forward[3], up[3], pixel_size, thin_beyond; int32_t orthographic; } fw_view;
typedef struct {
  uint32_t size, vertex_size;
  const void* vertices;
  fw_image texture;
  int32_t vertex_count, index_count, texture_id;
  uint32_t texture_version;
  int32_t pixel_art, live;
} fw_batch;
typedef struct { uint32_t size; float position[3], radius, color[3]; } fw_light;
typedef struct {
  uint32_t size;
  int32_t batch_count;
  const fw_batch* batches;
  const uint32_t* indices;
  const fw_light* lights;
  int32_t tone_map;
  float balance[3], curve[3];
} fw_drawing;

fw_effect* fw_load(const void*, size_t, void*, void*, fw_error*);
fw_effect* fw_clone(const fw_effect*, fw_error*);
void fw_free(fw_effect*);
bool fw_get_info(const fw_effect*, fw_info*, fw_error*);
bool fw_advance(fw_effect*, double, fw_error*);
bool fw_seek(fw_effect*, int64_t, fw_error*);
bool fw_set(fw_effect*, const char*, const char*, fw_error*);
const char* fw_get(fw_effect*, const char*, fw_error*);
bool fw_set_control(fw_effect*, const char*, float, fw_error*);
bool fw_move_emitter(fw_effect*, const float*, const float*, fw_error*);
bool fw_place(fw_effect*, const float*, const float*, fw_error*);
fw_draw_list* fw_draw_list_new(int, fw_error*);
void fw_draw_list_free(fw_draw_list*);
bool fw_draw_list_build(fw_draw_list*, fw_effect* const*, int, const fw_view*, fw_drawing*, fw_error*);
]])

local library = ffi.load(os.getenv("FLAMEWRIGHT_LIBRARY") or "flamewright")
local folder = (...):gsub("[^./]+$", ""):gsub("%.", "/")
local cause = ffi.new("fw_error")

local function checked(result)
  if result == false or result == nil then error(ffi.string(cause.message), 3) end
  return result
end

local Fire = {}
Fire.__index = Fire

local function new_fire(handle) return setmetatable({ handle = ffi.gc(handle, library.fw_free) }, Fire) end

function Fire:clone() return new_fire(checked(library.fw_clone(self.handle, cause))) end
function Fire:advance(seconds) checked(library.fw_advance(self.handle, seconds, cause)) end
function Fire:seek(step) checked(library.fw_seek(self.handle, step, cause)) end
function Fire:setControl(name, value) checked(library.fw_set_control(self.handle, name, value, cause)) end

--- By JSON pointer or by a control's name. Values are JSON text.
function Fire:set(pointer, json) checked(library.fw_set(self.handle, pointer, json, cause)) end
function Fire:get(pointer) return ffi.string(checked(library.fw_get(self.handle, pointer, cause))) end

--- In metres, with Y up. Its living sprites come along.
function Fire:place(x, y, z) checked(library.fw_place(self.handle, ffi.new("float[3]", x, y, z), nil, cause)) end
--- The same, and they stay behind as a trail.
function Fire:moveEmitter(x, y, z) checked(library.fw_move_emitter(self.handle, ffi.new("float[3]", x, y, z), nil, cause)) end

--- The preset's own camera, as `List:draw` takes it.
function Fire:camera()
  local function number(key) return tonumber(self:get("/camera/" .. key)) end
  local x, y, z = number("target/0"), number("target/1"), number("target/2")
  local yaw, pitch, distance = math.rad(number("yaw")), math.rad(number("pitch")), number("distance")
  local level = distance * math.cos(pitch)
  local position = { x + level * math.sin(yaw), y + distance * math.sin(pitch), z + level * math.cos(yaw) }
  return { position = position, target = { x, y, z }, fov = number("field_of_view") }
end

local VERTEX_FORMAT = {
  { "VertexPosition", "float", 3 },
  { "VertexColor", "float", 4 },
  { "VertexTexCoord", "float", 4 },
  { "Light", "float", 4 },
  { "Terms", "float", 3 },
}

local PROJECTION = [[
uniform vec3 eye, forward;
uniform vec3 lens;  // The middle of the picture, and its pixels for a metre at one metre.
vec4 project(mat4 to_screen, vec3 point) {
  vec3 right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
  vec3 seen = (point - eye) * mat3(right, cross(forward, right), forward);
  vec4 place = to_screen * vec4(lens.xy * seen.z + seen.xy * lens.z, 0.0, seen.z);
  return vec4(place.xy, 0.0, place.w);
}
]]

local PLAIN_VERTEX = "vec4 position(mat4 to_screen, vec4 point) { return project(to_screen, point.xyz); }"

local CLOSE_VERTEX = [[
attribute vec4 Light;
attribute vec3 Terms;
varying vec4 light;
varying vec3 terms;
vec4 position(mat4 to_screen, vec4 point) {
  light = Light;
  terms = Terms;
  return project(to_screen, point.xyz);
}
]]

local CLOSE_PIXEL = [[
varying vec4 light;
varying vec3 terms;
vec4 effect(vec4 color, Image frames, vec2 uv, vec2 place) {
  return fw_shade(Texel(frames, uv), Texel(frames, VaryingTexCoord.zw), light, terms);
}
]]

local FINISH_PIXEL = [[
uniform int tone_map;
uniform vec3 balance, curve;
vec4 effect(vec4 color, Image sums, vec2 uv, vec2 place) { return fw_finish(Texel(sums, uv), tone_map, balance, curve) * color; }
]]

local List = {}
List.__index = List

local function texture_of(list, batch)
  local kept = list.textures[batch.texture_id] or {}
  list.textures[batch.texture_id] = kept
  if kept.version ~= batch.texture_version then
    local width, height = batch.texture.width, batch.texture.height
    local pixels = love.image.newImageData(width, height)
    ffi.copy(pixels:getFFIPointer(), batch.texture.pixels, 4 * width * height)
    if kept.image then kept.image:release() end
    kept.image = love.graphics.newImage(pixels, { linear = true, mipmaps = batch.live == 0 and batch.pixel_art == 0 })
    kept.version = batch.texture_version
    pixels:release()
  end
  kept.image:setFilter(batch.pixel_art == 1 and "nearest" or "linear")
  return kept.image
end

local function draw_batch(list, batch)
  if not list.mesh or list.mesh:getVertexCount() < batch.vertex_count then
    list.mesh = love.graphics.newMesh(VERTEX_FORMAT, 2 * batch.vertex_count, "triangles", "stream")
    list.vertices = love.data.newByteData(2 * batch.vertex_count * batch.vertex_size)
    list.index_count = 0
  end
  if list.index_count < batch.index_count then
    local indices = love.data.newByteData(4 * batch.index_count)
    ffi.copy(indices:getFFIPointer(), list.drawing.indices, indices:getSize())
    list.mesh:setVertexMap(indices, "uint32")
    list.index_count = batch.index_count
  end
  ffi.copy(list.vertices:getFFIPointer(), batch.vertices, batch.vertex_count * batch.vertex_size)
  list.mesh:setVertices(list.vertices, 1, batch.vertex_count)
  list.mesh:setTexture(texture_of(list, batch))
  list.mesh:setDrawRange(1, batch.index_count)
  love.graphics.draw(list.mesh)
end

--- Of an array whose structs start with their size.
local function item(first, index) return ffi.cast(ffi.typeof(first), ffi.cast("const char*", first) + index * first.size) end

local function build(list, fires, camera, pixels_a_metre)
  local view, from, to = list.view, camera.position, camera.target
  local x, y, z = to[1] - from[1], to[2] - from[2], to[3] - from[3]
  local length = math.sqrt(x * x + y * y + z * z)
  local forward = { x / length, y / length, z / length }
  view.position, view.forward = from, forward
  view.pixel_size, view.thin_beyond = 1 / pixels_a_metre, list.thinBeyond
  local handles = ffi.new("fw_effect*[?]", #fires)
  for i, fire in ipairs(fires) do handles[i - 1] = fire.handle end
  checked(library.fw_draw_list_build(list.handle, handles, #fires, view, list.drawing, cause))
  return forward
end

local function draw_batches(list, shader, camera, forward, lens)
  love.graphics.setShader(shader)
  shader:send("eye", camera.position)
  shader:send("forward", forward)
  shader:send("lens", lens)
  for i = 0, list.drawing.batch_count - 1 do
    local batch = item(list.drawing.batches, i)
    if batch.vertex_count > 0 then draw_batch(list, batch) end
  end
end

--- Over the present canvas or the window. `camera` has a `position`, a `target`, and an upright `fov` in degrees.
function List:draw(fires, camera)
  local width, height = love.graphics.getDimensions()
  if love.graphics.getCanvas() then width, height = love.graphics.getCanvas():getDimensions() end
  local lens = { width / 2, height / 2, height / 2 / math.tan(math.rad(camera.fov) / 2) }
  local forward = build(self, fires, camera, lens[3])
  love.graphics.push("all")
  love.graphics.setBlendMode("alpha", "premultiplied")
  if self.finish then
    if not self.sums or self.sums:getWidth() ~= width or self.sums:getHeight() ~= height then
      self.sums = love.graphics.newCanvas(width, height, { format = "rgba16f" })
    end
    love.graphics.push("all")
    love.graphics.setCanvas(self.sums)
    love.graphics.clear()
    draw_batches(self, self.shader, camera, forward, lens)
    love.graphics.pop()
    love.graphics.origin()
    love.graphics.setShader(self.finish)
    self.finish:send("tone_map", self.drawing.tone_map)
    for _, name in ipairs({ "balance", "curve" }) do
      self.finish:send(name, { self.drawing[name][0], self.drawing[name][1], self.drawing[name][2] })
    end
    love.graphics.draw(self.sums)
  else
    draw_batches(self, self.shader, camera, forward, lens)
  end
  love.graphics.pop()
end

--- The light of the fire at that place in the last `draw`: x, y, z, red, green and blue.
function List:light(index)
  local light = item(self.drawing.lights, index - 1)
  return light.position[0], light.position[1], light.position[2], light.color[0], light.color[1], light.color[2]
end

local flamewright = {}

--- From a pack. It starts with the fire developed.
function flamewright.load(path)
  local json = assert(love.filesystem.read(path))
  local fire = new_fire(checked(library.fw_load(json, #json, nil, nil, cause)))
  local info = ffi.new("fw_info")
  checked(library.fw_get_info(fire.handle, info, cause))
  fire:seek(info.developed_step)
  return fire
end

--- Options: `plain` draws textured triangles and no more; otherwise flamewright_list.glsl must lie beside this file.
--- `textureSize` is the longest side of a texture, and `thinBeyond` the metres past which fires thin out.
function flamewright.newList(options)
  options = options or {}
  local list = setmetatable({ textures = {}, thinBeyond = options.thinBeyond or 0 }, List)
  list.handle = ffi.gc(checked(library.fw_draw_list_new(options.textureSize or 4096, cause)), library.fw_draw_list_free)
  list.view = ffi.new("fw_view", { size = ffi.sizeof("fw_view"), up = { 0, 1, 0 } })
  list.drawing = ffi.new("fw_drawing", { size = ffi.sizeof("fw_drawing") })
  if options.plain then
    list.shader = love.graphics.newShader(PROJECTION .. PLAIN_VERTEX)
  else
    local reference = assert(love.filesystem.read(folder .. "flamewright_list.glsl"))
    list.shader = love.graphics.newShader(reference .. CLOSE_PIXEL, PROJECTION .. CLOSE_VERTEX)
    list.finish = love.graphics.newShader(reference .. FINISH_PIXEL)
  end
  return list
end

return flamewright
