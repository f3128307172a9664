/* A program as a user of the first release wrote it: it is compiled against that release's headers, calls each of
 * their functions, and prints what it gets. tests/fixtures/format-1/host-output.txt is what that release gave. */
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <flamewright_gl.h>
#include <inttypes.h>
#include <string.h>

#include "integrations/c/read_file.h"

enum { kSide = 64 };

static fw_error error;

static void need(bool ok) {
  if (ok) return;
  fprintf(stderr, "failed: %s\n", error.message);
  exit(1);
}

static void print_hash(fw_effect* effect, const char* after) {
  uint64_t hash = 0;
  need(fw_state_hash(effect, &hash, &error));
  printf("%s: %016" PRIx64 "\n", after, hash);
}

static void print_image(const char* what, fw_image image, int channels) {
  unsigned long sum = 0;
  for (int i = 0; i < image.width * image.height * channels; ++i) sum += image.pixels[i];
  printf("  %s: %dx%d, sum %lu\n", what, image.width, image.height, sum);
}

static void print_layer(fw_effect* effect, int index) {
  fw_layer layer;
  fw_image image;
  need(fw_get_layer(effect, index, &layer, &error));
  printf("%s: type %d, facing %d, %d frames, additive %.2f, pivot %.2f %.2f, visible %d\n", layer.name, layer.type,
         layer.facing, layer.clip_frames, layer.additive, layer.pivot[0], layer.pivot[1], layer.visible);
  if (layer.type == FW_LAYER_FIRE_MAP) {
    need(fw_get_map_heat(effect, index, &image, &error));
    print_image("heat", image, 1);
    need(fw_get_map_colors(effect, index, &image, &error));
    print_image("colours", image, 4);
    return;
  }
  const fw_sprite* sprites = NULL;
  size_t count = 0;
  need(fw_get_sprites(effect, index, &sprites, &count, &error) && count > 0);
  const fw_sprite* last = &sprites[count - 1];
  printf("  %lu sprites; the last at %.3f %.3f %.3f, seed %.3f, size %.3f, frame %.2f, opacity %.2f\n",
         (unsigned long)count, last->position[0], last->position[1], last->position[2], last->seed, last->size[1],
         last->frame, last->color[3]);
  need(fw_get_clip_frame(effect, index, 0, &image, &error));
  print_image("clip", image, 4);
}

static void play(fw_effect* effect) {
  const float position[3] = {0.25F, 0, 0};
  const float degrees[3] = {0, 30, 0};
  fw_info info;
  need(fw_allow_threads(effect, 2, &error) && fw_seek(effect, 190, &error) && fw_step(effect, 10, &error));
  print_hash(effect, "step 200");
  need(fw_get_info(effect, &info, &error));
  printf("step %" PRId64 ", developed at %" PRId64 ", %d a second, a loop of %d\n", info.step, info.developed_step,
         info.steps_per_second, info.loop_steps);
  for (int i = 0; i < info.layer_count; ++i) print_layer(effect, i);

  need(fw_set(effect, "/seed", "77", &error) && fw_set_control(effect, "heat", 1.25F, &error) &&
       fw_set_wind(effect, 1, 0, 0, &error) && fw_move_emitter(effect, position, degrees, &error) &&
       fw_advance(effect, 0.5, &error));
  printf("seed %s\n", fw_get(effect, "/seed", &error));
  print_hash(effect, "changed");
  printf("a wrong name is %s\n", fw_set_control(effect, "colour", 1, &error) ? "taken" : "refused");
}

static void draw(fw_renderer* renderer, fw_effect* effect) {
  static unsigned char pixels[kSide * kSide * 4];
  int lit = 0;
  need(fw_set_backend(renderer, effect, FW_BACKEND_GPU, &error) && fw_step(effect, 5, &error));
  print_hash(effect, "on the GPU");
  glClear(GL_COLOR_BUFFER_BIT);
  need(fw_draw(renderer, effect, NULL, FW_DRAW_DRAFT, &error));
  glReadPixels(0, 0, kSide, kSide, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
  for (size_t i = 0; i < sizeof pixels; i += 4) lit += pixels[i] > 0;
  printf("the picture is %s\n", lit > 0 ? "lit" : "black");
}

static void open_context(void) {
  const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_RED_SIZE, 8,
                           EGL_NONE};
  const EGLint size[] = {EGL_WIDTH, kSide, EGL_HEIGHT, kSide, EGL_NONE};
  const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
  EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, NULL);
  EGLConfig config = NULL;
  EGLint count = 0;
  need(eglInitialize(display, NULL, NULL) && eglBindAPI(EGL_OPENGL_API) &&
       eglChooseConfig(display, wanted, &config, 1, &count) && count == 1);
  EGLSurface surface = eglCreatePbufferSurface(display, config, size);
  need(eglMakeCurrent(display, surface, surface, eglCreateContext(display, config, EGL_NO_CONTEXT, version)));
}

int main(int count, char** packs) {
  open_context();
  fw_renderer* renderer = fw_renderer_new(eglGetProcAddress, &error);
  need(renderer != NULL && strlen(fw_version()) >= strlen("0.1.0"));
  for (int i = 1; i < count; ++i) {
    size_t size = 0;
    void* json = read_file(packs[i], &size);
    fw_effect* effect = json ? fw_load(json, size, NULL, NULL, &error) : NULL;
    free(json);
    need(effect != NULL);
    play(effect);
    draw(renderer, effect);
    fw_free(effect);
  }
  fw_renderer_free(renderer);
  return 0;
}
