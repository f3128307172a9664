/* Plays a pack without any graphics: play PACK.json STEP prints the state's hash and what each layer holds. */
#include <flamewright.h>
#include <inttypes.h>

#include "read_file.h"

static bool describe(fw_effect* effect, int index, fw_error* error) {
  fw_layer layer;
  fw_image image;
  const fw_sprite* sprites = NULL;
  size_t count = 0;
  if (!fw_get_layer(effect, index, &layer, error)) return false;
  if (layer.type == FW_LAYER_FIRE_MAP) {
    if (!fw_get_map_colors(effect, index, &image, error)) return false;
    printf("%s: %dx%d cells\n", layer.name, image.width, image.height);
    return true;
  }
  if (layer.type == FW_LAYER_GAS) {
    printf("%s: gas, which libflamewright-gl draws\n", layer.name);
    return true;
  }
  if (!fw_get_sprites(effect, index, &sprites, &count, error) || !fw_get_clip_frame(effect, index, 0, &image, error))
    return false;
  printf("%s: %lu sprites, %d frames of %dx%d\n", layer.name, (unsigned long)count, layer.clip_frames, image.width,
         image.height);
  return true;
}

int main(int count, char** arguments) {
  fw_error error = {"usage: play PACK.json STEP"};
  fw_info info = {0};
  uint64_t hash = 0;
  size_t size = 0;
  void* json = count == 3 ? read_file(arguments[1], &size) : NULL;
  fw_effect* effect = json ? fw_load(json, size, NULL, NULL, &error) : NULL;
  free(json);

  bool ok = effect && fw_step(effect, (int)strtol(arguments[2], NULL, 10), &error) &&
            fw_state_hash(effect, &hash, &error) && fw_get_info(effect, &info, &error);
  if (ok) printf("%016" PRIx64 "\n", hash);
  for (int i = 0; ok && i < info.layer_count; ++i) ok = describe(effect, i, &error);
  if (!ok) fprintf(stderr, "%s\n", error.message);
  fw_free(effect);
  return ok ? 0 : 1;
}
