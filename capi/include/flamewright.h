/* Flamewright's runtime: it plays a preset, and hands out sprites and pixels for its host to draw. C99.
 *
 * It opens no file, keeps no global state, and starts no thread unless it is allowed to. Different effects may be used
 * on different threads; one effect on one thread at a time.
 *
 * A call that can fail returns false or NULL, and writes the cause to `error`, which may be NULL. A failed call leaves
 * the effect as it was. Pointers that a call hands out hold until the effect is next changed or freed.
 * Units are metres, seconds and degrees, with Y up. The structs keep their layout in every later release. */
#ifndef FLAMEWRIGHT_H
#define FLAMEWRIGHT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(FLAMEWRIGHT_EXPORTS) && defined(_WIN32)
#define FW_API __declspec(dllexport)
#elif defined(FLAMEWRIGHT_EXPORTS) && defined(__EMSCRIPTEN__)
#define FW_API __attribute__((used, visibility("default")))
#elif defined(FLAMEWRIGHT_EXPORTS)
#define FW_API __attribute__((visibility("default")))
#else
#define FW_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fw_effect fw_effect;

typedef struct fw_error {
  char message[512]; /* UTF-8. */
} fw_error;

/* Such as "0.1.0". */
FW_API const char* fw_version(void);

/* Loading. A pack (flamewright export --to pack) needs nothing else. For another preset, `read_asset` is asked. */

enum {
  FW_ASSET_PICTURE, /* A PNG. */
  FW_ASSET_SIDECAR, /* The sidecar of the sheet of that name; a sheet need not have one. */
  FW_ASSET_MESH,    /* A mesh in the form in which packs hold it. */
  FW_ASSET_TEXT /* A PNG of the text that is given as the name; with a font, after the font's name and a form feed. */
};

/* Returns NULL if there is no such asset. The bytes are copied before the next call. It may be called until the effect
 * and its copies are freed, since setting a parameter may name a new asset. */
typedef const void* (*fw_read_asset)(void* user, int kind, const char* name, size_t* size);

/* `read_asset` may be NULL. The effect starts at step 0. */
FW_API fw_effect* fw_load(const void* json, size_t size, fw_read_asset read_asset, void* user, fw_error* error);

/* Another effect in the same state, which shares the first one's assets and so is quick and small. From then on the two
 * are independent: they may be used on different threads, and freed in any order. The copy starts no threads, runs its
 * fire maps and gas on the CPU, and asks the same `read_asset` for new assets. One renderer uploads their textures
 * once. */
FW_API fw_effect* fw_clone(const fw_effect* effect, fw_error* error);

FW_API void fw_free(fw_effect* effect);
/* Lets the effect start `count` - 1 threads, which share its gas and its large sprite layers. The state stays the same.
 */
FW_API bool fw_allow_threads(fw_effect* effect, int count, fw_error* error);

/* Time. */

typedef struct fw_info {
  int64_t step;
  int64_t developed_step; /* One at which the fire has developed: seek there to skip its lighting. */
  int32_t steps_per_second;
  int32_t loop_steps; /* 0 if it does not loop. */
  int32_t layer_count;
} fw_info;

FW_API bool fw_get_info(const fw_effect* effect, fw_info* info, fw_error* error);
FW_API bool fw_step(fw_effect* effect, int count, fw_error* error);
/* Runs the fixed steps that fall in `seconds`, at most one second's. Sprites are then drawn between two steps. */
FW_API bool fw_advance(fw_effect* effect, double seconds, fw_error* error);
/* Recomputes that step from the present values. */
FW_API bool fw_seek(fw_effect* effect, int64_t step, fw_error* error);
/* What `flamewright inspect` prints in hexadecimal. It is the same on every platform. */
FW_API bool fw_state_hash(fw_effect* effect, uint64_t* hash, fw_error* error);

/* Changes. Each acts from the next step, and the fire burns on. */

/* A JSON pointer and a JSON value, as in "/layers/0/oxygen" and "-0.1". The name of one of the preset's named
 * controls may stand in place of the pointer, here and in fw_get. */
FW_API bool fw_set(fw_effect* effect, const char* pointer, const char* json, fw_error* error);
/* The value as JSON text. */
FW_API const char* fw_get(fw_effect* effect, const char* pointer, fw_error* error);
/* "size", "intensity", "heat", "wildness", "speed", "smoke", "sparks" or "wind"; cheap enough for every frame.
 * A value beyond the control's range is taken as the end of that range. A named control that holds a number can be set
 * too, at the cost of fw_set. */
FW_API bool fw_set_control(fw_effect* effect, const char* name, float value, fw_error* error);
/* In metres a second squared. */
FW_API bool fw_set_wind(fw_effect* effect, float x, float y, float z, fw_error* error);
/* Moves every emitter and card, from where the preset has them, and turns them about X, Y and then Z. Sprites in world
 * space stay behind as a trail. `degrees` may be NULL. */
FW_API bool fw_move_emitter(fw_effect* effect, const float position[3], const float degrees[3], fw_error* error);

/* The same at once, for a fire that is put somewhere and does not travel there: its living sprites come along. */
FW_API bool fw_place(fw_effect* effect, const float position[3], const float degrees[3], fw_error* error);

/* Puts one of the preset's colliders, counted from 0, at that place in the world, in place of any tracks. It travels
 * there during the next step, and pushes what is in its way. `degrees` may be NULL, which keeps its rotation. Colliders
 * and the ground belong to the world, so the two calls above leave them where they are. */
FW_API bool fw_move_collider(fw_effect* effect, int collider, const float position[3], const float degrees[3],
                             fw_error* error);

/* Reading. Layers are counted from 0, and drawn in that order. */

enum { FW_LAYER_FIRE_MAP, FW_LAYER_SPRITES, FW_LAYER_GAS };
enum { FW_FACING_CAMERA, FW_FACING_UPRIGHT, FW_FACING_MOTION, FW_FACING_NORMAL, FW_FACING_SURFACE };

typedef struct fw_layer {
  const char* name;
  int32_t type;
  int32_t facing;
  int32_t clip_frames; /* 0 for a fire map. */
  float additive;      /* At 0 the layer covers what is behind it; at 1 it only adds light. */
  float pivot[2];      /* The point of a frame, in shares from its top left, that lies at a sprite's position. */
  bool visible;
} fw_layer;

typedef struct fw_sprite {
  float position[3];
  float rotation; /* Radians, anticlockwise on screen. */
  float axis[3];  /* By facing: the velocity, the emitter's normal, or how far an upright sprite's top leans. */
  float seed;     /* From 0 to 1. */
  float size[2];  /* A negative width mirrors the clip. */
  float frame;    /* The fraction is the blend towards `next_frame`. */
  float next_frame;
  float color[4]; /* Multiplies the clip: light in the preset's blend space, and opacity. */
} fw_sprite;

enum { FW_HIT_GROUND = -1, FW_HIT_BODY = -2 };

/* A sprite that has met something. One that lies or slides on a surface is no hit. Vectors are in the world. */
typedef struct fw_hit {
  uint32_t size;     /* Of this struct, which later releases may lengthen: step through a list by it. */
  int32_t layer;     /* The sprite's. */
  int32_t collider;  /* Its number, FW_HIT_GROUND or FW_HIT_BODY. */
  int32_t body;      /* The layer whose body was hit, or -1. */
  float position[3]; /* On the surface. */
  float normal[3];
  float velocity[3]; /* As the sprite came in. */
  float speed;       /* Into the surface, which may itself be moving. */
} fw_hit;

/* Rows from the top, without padding. */
typedef struct fw_image {
  const uint8_t* pixels;
  int32_t width;
  int32_t height;
} fw_image;

FW_API bool fw_get_layer(fw_effect* effect, int layer, fw_layer* info, fw_error* error);
/* Oldest first. A chunk's `axis` is what it has turned about, by its `rotation`. */
FW_API bool fw_get_sprites(fw_effect* effect, int layer, const fw_sprite** sprites, size_t* count, fw_error* error);
/* The points of a layer's ribbons, one ribbon after the other, each from head to tail. They are sprites whose `axis`
 * leads to the head, whose `rotation` is their way down the clip's frame from 0 to 1, whose width is the ribbon's, and
 * whose height is the distance to the next point: 0 at a tail. */
FW_API bool fw_get_ribbons(fw_effect* effect, int layer, const fw_sprite** points, size_t* count, fw_error* error);
/* The hits of the last step, layer by layer. After fw_advance: those of all the steps that it ran, which may be none.
 */
FW_API bool fw_get_hits(fw_effect* effect, const fw_hit** hits, size_t* count, fw_error* error);
/* sRGB RGBA, premultiplied, before any palette of the layer. */
/* A clip of unclipped or six-way light comes as an ordinary picture, clipped at white. */
FW_API bool fw_get_clip_frame(fw_effect* effect, int layer, int frame, fw_image* image, fw_error* error);
/* One byte of heat for each cell. */
FW_API bool fw_get_map_heat(fw_effect* effect, int layer, fw_image* image, fw_error* error);
/* The cells through the palette: sRGB RGBA with straight alpha. */
FW_API bool fw_get_map_colors(fw_effect* effect, int layer, fw_image* image, fw_error* error);

/* The draw list: any number of effects as sorted triangles in a few batches, for any renderer. Draw the batches in
 * their order and from both sides, testing depth but not writing it, with the blend ONE, ONE_MINUS_SRC_ALPHA. The
 * texture at `uv` times `color`, blended in sRGB, gives a fair picture. flamewright_list.glsl gives a close one. It
 * holds sprites, ribbons and fire maps. docs/runtime.md lists what it leaves out. */

typedef struct fw_draw_list fw_draw_list;

/* A camera, in the effects' world. */
typedef struct fw_view {
  uint32_t size; /* Set it to sizeof(fw_view). Later releases may lengthen each struct that starts with its size. */
  float position[3];
  float forward[3];
  float up[3];
  float pixel_size;  /* Metres that a pixel spans at one metre; orthographic, anywhere. With 0, sparks may twinkle. */
  float thin_beyond; /* Past so many metres, fewer and stronger sprites are drawn. 0 draws them all. */
  int32_t orthographic; /* 0 or 1. */
} fw_view;

typedef struct fw_vertex {
  float position[3];
  float color[4]; /* Premultiplied in sRGB, from 0 to 1. An alpha of 0 only adds light. */
  float uv[2];    /* From the texture's top left. */
  /* The rest is for the reference shader. */
  float next_uv[2];
  float light[4]; /* `color` as linear light, unclipped. */
  float blend;    /* Towards the frame at `next_uv`. */
  float unfold;   /* A texel's linear value y stands for the light y / (1 - unfold y). */
  float surface;  /* At 1 a texel is a colour times its alpha, and at 0 it is light. */
} fw_vertex;

typedef struct fw_batch {
  uint32_t size;        /* Step through a list by it, */
  uint32_t vertex_size; /* and through the vertices by this. */
  const fw_vertex* vertices;
  fw_image texture;         /* RGBA, premultiplied in sRGB. Upload the bytes as they are, and not as an sRGB format. */
  int32_t vertex_count;     /* It may be 0. */
  int32_t index_count;      /* Of the drawing's indices, from their start. */
  int32_t texture_id;       /* Counted from 0 within this list. Keep a texture for each, */
  uint32_t texture_version; /* and upload it again when this changes; its size may change too. It is never 0. */
  int32_t pixel_art;        /* 1 for the nearest filter. */
  int32_t live;             /* 1 if the texture changes in every build, and is not worth mipmaps. */
} fw_batch;

typedef struct fw_light {
  uint32_t size;
  float position[3];
  float radius;
  float color[3]; /* The linear light that a white surface gives back, facing it from one metre. 0 if it casts none. */
} fw_light;

enum { FW_TONE_NONE, FW_TONE_FILM, FW_TONE_ACES, FW_TONE_CAMERA };

typedef struct fw_drawing {
  uint32_t size; /* Set it to sizeof(fw_drawing) before the call. */
  int32_t batch_count;
  const fw_batch* batches;
  const uint32_t* indices; /* Triangles. They serve every batch, counted from its own first vertex. */
  const fw_light* lights;  /* One for each effect, in their order. */
  int32_t tone_map;        /* The first effect's, for a host that has none of its own. */
  float balance[3];        /* That effect's camera: the gains of its red, green and blue, */
  float curve[3];          /* and its knee, toe and saturation. Both are for fw_finish. */
} fw_drawing;

/* Clips shrink until they fit a texture of `longest_side` pixels, from 256 to 8192. Keep the list: it makes each
 * texture once. It may be used on one thread at a time, and freed before or after its effects. */
FW_API fw_draw_list* fw_draw_list_new(int longest_side, fw_error* error);
FW_API void fw_draw_list_free(fw_draw_list* list);
/* Copies of one effect share their batches. What `drawing` points to holds until the list is next built or freed. */
FW_API bool fw_draw_list_build(fw_draw_list* list, fw_effect* const* effects, int count, const fw_view* view,
                               fw_drawing* drawing, fw_error* error);

#ifdef __cplusplus
}
#endif

#endif
