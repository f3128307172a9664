/* Burns a pack in a window: window PACK.json. The up and down arrows feed and starve the fire. */
#include <GLFW/glfw3.h>
#include <flamewright_gl.h>

#include "read_file.h"

static bool play(GLFWwindow* window, fw_effect* effect, fw_error* error) {
  fw_renderer* renderer = fw_renderer_new(glfwGetProcAddress, error);
  fw_info info;
  bool ok = renderer && fw_get_info(effect, &info, error) && fw_seek(effect, info.developed_step, error);
  float intensity = 1;
  for (double before = glfwGetTime(); ok && !glfwWindowShouldClose(window); glfwPollEvents()) {
    const double seconds = glfwGetTime() - before;
    before += seconds;
    intensity += (float)seconds * (float)(glfwGetKey(window, GLFW_KEY_UP) - glfwGetKey(window, GLFW_KEY_DOWN));

    int width = 0;
    int height = 0;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
    ok = fw_set_control(effect, "intensity", intensity, error) && fw_advance(effect, seconds, error) &&
         fw_draw(renderer, effect, NULL, FW_DRAW_BACKDROP | FW_DRAW_GROUND, error);
    glfwSwapBuffers(window);
  }
  fw_renderer_free(renderer);
  return ok;
}

int main(int count, char** arguments) {
  fw_error error = {"usage, on a display with OpenGL 3.3: window PACK.json"};
  size_t size = 0;
  void* json = count == 2 ? read_file(arguments[1], &size) : NULL;
  fw_effect* effect = json ? fw_load(json, size, NULL, NULL, &error) : NULL;
  free(json);

  GLFWwindow* window = NULL;
  if (effect && glfwInit()) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    window = glfwCreateWindow(960, 540, "Fire", NULL, NULL);
    glfwMakeContextCurrent(window);
  }
  const bool ok = window && play(window, effect, &error);
  if (!ok) fprintf(stderr, "%s\n", error.message);
  fw_free(effect);
  glfwTerminate();
  return ok ? 0 : 1;
}
