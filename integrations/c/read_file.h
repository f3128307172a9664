/* The runtime opens no file, so the examples do. */
#ifndef READ_FILE_H
#define READ_FILE_H

#include <stdio.h>
#include <stdlib.h>

/* The caller frees the result. NULL, after saying why, if the file cannot be read. */
static void* read_file(const char* path, size_t* size) {
  FILE* file = fopen(path, "rb");
  const long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  void* bytes = length >= 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc((size_t)length + 1) : NULL;
  if (bytes) *size = fread(bytes, 1, (size_t)length, file);
  if (!bytes) perror(path);
  if (file) fclose(file);
  return bytes;
}

#endif
