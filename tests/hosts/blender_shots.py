"""Installs the add-on, imports a pack, and renders three frames. Arguments after --: FOLDER PROGRAM PACK."""

import math
import sys

import bpy

folder, program, pack = sys.argv[-3:]
bpy.ops.preferences.addon_install(filepath=f"{folder}/flamewright_import.py")
bpy.ops.preferences.addon_enable(module="flamewright_import")
bpy.context.preferences.addons["flamewright_import"].preferences.program = program

scene = bpy.context.scene
for name in ("Cube", "Light"):
    bpy.data.objects.remove(bpy.data.objects[name])
scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0
scene.camera.location = (0, -4, 0.9)
scene.camera.rotation_euler = (math.pi / 2, 0, 0)
bpy.ops.mesh.primitive_plane_add(size=20, location=(0, 0, -0.3))
bpy.ops.import_scene.flamewright(filepath=pack, frames=8, side=256)

scene.render.engine = "CYCLES"
scene.cycles.samples = 16
scene.cycles.use_denoising = False
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x = scene.render.resolution_y = 256
for frame in (1, 5, 9):
    scene.frame_set(frame)
    scene.render.filepath = f"{folder}/frame-{frame}.png"
    bpy.ops.render.render(write_still=True)
