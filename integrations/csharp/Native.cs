// flamewright.h as C# sees it. The structs that a host reads are public.
using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Flamewright
{
    /// <summary>A call has failed, and left things as they were.</summary>
    public sealed class FlamewrightException : Exception
    {
        public FlamewrightException(string message) : base(message) { }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Float3
    {
        public float X, Y, Z;

        public Float3(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Float4
    {
        public float X, Y, Z, W;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Info
    {
        public long Step;
        /// <summary>One at which the fire has developed.</summary>
        public long DevelopedStep;
        public int StepsPerSecond, LoopSteps, LayerCount;
    }

    /// <summary>A sprite that has met something.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Hit
    {
        internal uint Size;
        public int Layer;
        /// <summary>Its number, -1 for the ground, or -2 for the body of the layer <see cref="Body"/>.</summary>
        public int Collider;
        public int Body;
        public Float3 Position, Normal, Velocity;
        public float Speed;
    }

    /// <summary>As fw_vertex has it: 18 floats.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Vertex
    {
        public Float3 Position;
        public Float4 Color;
        /// <summary>In this frame and in the next, from the texture's first row.</summary>
        public Float4 Uv;
        public Float4 Light;
        /// <summary>Blend, unfold and surface.</summary>
        public Float3 Terms;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct FireLight
    {
        internal uint Size;
        public Float3 Position;
        public float Radius;
        /// <summary>The linear light that a white surface gives back, facing it from one metre.</summary>
        public Float3 Color;

        public float Strength => Math.Max(Color.X, Math.Max(Color.Y, Color.Z));
        /// <summary>The colour with its brightest channel at 1.</summary>
        public Float3 Hue => Strength > 0 ? new Float3(Color.X / Strength, Color.Y / Strength, Color.Z / Strength) : Color;
        /// <summary>The metres at which it has fallen to a five-hundredth of white.</summary>
        public float Range => (float)Math.Sqrt(500 * Strength);
    }

    /// <summary>A camera. Its direction and its up need not be of unit length.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct View
    {
        internal uint Size;
        public Float3 Position, Forward, Up;
        /// <summary>Metres that a pixel spans at one metre; orthographic, anywhere.</summary>
        public float PixelSize;
        /// <summary>Past so many metres, fewer and stronger sprites are drawn. 0 draws them all.</summary>
        public float ThinBeyond;
        internal int IsOrthographic;

        /// <summary>The field of view is upright, in degrees.</summary>
        public static View Perspective(Float3 position, Float3 forward, Float3 up, float fieldOfView, float pixelsHigh)
        {
            float height = 2 * (float)Math.Tan(fieldOfView * Math.PI / 360);
            return new View { Position = position, Forward = forward, Up = up, PixelSize = height / Math.Max(pixelsHigh, 1) };
        }

        public static View Orthographic(Float3 position, Float3 forward, Float3 up, float metresHigh, float pixelsHigh)
        {
            float pixel = metresHigh / Math.Max(pixelsHigh, 1);
            return new View { Position = position, Forward = forward, Up = up, PixelSize = pixel, IsOrthographic = 1 };
        }
    }

    internal static unsafe class Native
    {
        const string Library = "flamewright";
        const CallingConvention C = CallingConvention.Cdecl;

        internal struct Error
        {
            public fixed byte Message[512];
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Image
        {
            public IntPtr Pixels;
            public int Width, Height;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Batch
        {
            public uint Size, VertexSize;
            public IntPtr Vertices;
            public Image Texture;
            public int VertexCount, IndexCount, TextureId;
            public uint TextureVersion;
            public int PixelArt, Live;
        }

        [StructLayout(LayoutKind.Sequential)]
        internal struct Drawing
        {
            public uint Size;
            public int BatchCount;
            public IntPtr Batches, Indices, Lights;
            public int ToneMap;
            public fixed float Balance[3];
            public fixed float Curve[3];
        }

        // C's bool is one byte.
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr fw_load(byte* json, UIntPtr size, IntPtr read, IntPtr user, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr fw_clone(IntPtr effect, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern void fw_free(IntPtr effect);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_get_info(IntPtr effect, Info* info, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_step(IntPtr effect, int count, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_advance(IntPtr effect, double seconds, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_seek(IntPtr effect, long step, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_state_hash(IntPtr effect, ulong* hash, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_set(IntPtr effect, byte[] pointer, byte[] json, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte* fw_get(IntPtr effect, byte[] pointer, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_set_control(IntPtr effect, byte[] name, float value, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_set_wind(IntPtr effect, float x, float y, float z, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_move_emitter(IntPtr effect, Float3* position, Float3* degrees, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_place(IntPtr effect, Float3* position, Float3* degrees, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_move_collider(IntPtr effect, int collider, Float3* position, Float3* degrees, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_get_hits(IntPtr effect, IntPtr* hits, UIntPtr* count, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern IntPtr fw_draw_list_new(int longestSide, Error* error);
        [DllImport(Library, CallingConvention = C)] internal static extern void fw_draw_list_free(IntPtr list);
        [DllImport(Library, CallingConvention = C)] internal static extern byte fw_draw_list_build(IntPtr list, IntPtr[] effects, int count, View* view, Drawing* drawing, Error* error);

        internal static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

        internal static string Text(byte* start)
        {
            int length = 0;
            while (start[length] != 0) length++;
            return Encoding.UTF8.GetString(start, length);
        }

        internal static void Check(byte succeeded, Error* error)
        {
            if (succeeded == 0) throw new FlamewrightException(Text(error->Message));
        }

        internal static IntPtr Check(IntPtr handle, Error* error)
        {
            Check(handle == IntPtr.Zero ? (byte)0 : (byte)1, error);
            return handle;
        }

        /// <summary>Of an array whose structs start with their size.</summary>
        internal static void* Item(IntPtr first, int index) => (byte*)first + (long)index * *(uint*)first;
    }
}
