# Lets each exported scene play by itself, and saves the picture when it reaches frames 3 and 8.
extends SceneTree


func _initialize():
	VisualServer.set_default_clear_color(Color.black)
	var camera = Camera.new()
	camera.translation = Vector3(2.2, 0.9, 0)
	camera.rotation_degrees.y = 90
	root.add_child(camera)
	call_deferred("take_all")


func take_all():
	for kind in ["2d", "3d"]:
		var fire = load("res://effects/fire/node_x_%s.tscn" % kind).instance()
		if kind == "2d":
			fire.position = Vector2(128, 128) - fire.offset
		root.add_child(fire)
		for frame in [3, 8]:
			while fire.frame != frame:
				yield(self, "idle_frame")
			paused = true
			for _i in 3:
				yield(VisualServer, "frame_post_draw")
			var image = root.get_texture().get_data()
			image.convert(Image.FORMAT_RGB8)
			image.flip_y()
			image.save_png("res://%s-%d.png" % [kind, frame])
			paused = false
		root.remove_child(fire)
	quit()
