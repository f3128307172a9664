"""Renders the volumes y.vdb.json and z.vdb.json in a view 2 m a side. Argument after --: their FOLDER."""

import math
import sys

import bpy

folder = sys.argv[-1]
bpy.ops.preferences.addon_install(filepath=f"{folder}/flamewright_import.py")
bpy.ops.preferences.addon_enable(module="flamewright_import")

scene = bpy.context.scene
for name in ("Cube", "Light"):
    bpy.data.objects.remove(bpy.data.objects[name])
scene.world.node_tree.nodes["Background"].inputs["Strength"].default_value = 0
scene.camera.location = (0, -8, 0.9)
scene.camera.rotation_euler = (math.pi / 2, 0, 0)
scene.camera.data.angle = 2 * math.atan(1 / 8)
scene.render.engine = "CYCLES"
scene.cycles.samples = 8
scene.cycles.use_denoising = False
scene.view_settings.view_transform = "Standard"
scene.render.resolution_x = scene.render.resolution_y = 128
for up, frames in (("y", (1, 2)), ("z", (1,))):
    bpy.ops.import_scene.flamewright_volumes(filepath=f"{folder}/{up}.vdb.json")
    for frame in frames:
        scene.frame_set(frame)
        scene.render.filepath = f"{folder}/{up}-{frame}.png"
        bpy.ops.render.render(write_still=True)
    bpy.data.objects.remove(bpy.data.objects[up])
