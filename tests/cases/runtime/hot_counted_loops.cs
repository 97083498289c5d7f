// Loops that get unrolled or vectorised, at every length and overlap, and when they run out of range part-way.
using System;
using System.Runtime.CompilerServices;

static class Program
{
    const MethodImplOptions Apart = MethodImplOptions.NoInlining;
    static long checksum;

    static void Note(long value) => checksum = checksum * 1000003 + value;

    [MethodImpl(Apart)] static int Sum(int[] a) { int sum = 7; foreach (int x in a) sum += x; return sum; }
    [MethodImpl(Apart)] static long WideSum(int[] a, int from, int to) { long sum = 0; for (int i = from; i < to; i++) sum += a[i]; return sum; }
    [MethodImpl(Apart)] static long UnsignedSum(int[] a) { long sum = 0; for (int i = 0; i < a.Length; i++) sum += (uint)a[i]; return sum; }
    [MethodImpl(Apart)] static int Dot(int[] a, int[] b) { int sum = 0, bits = 0; for (int i = 0; i < a.Length; i++) { sum += a[i] * b[i]; bits ^= a[i] >> 3; } return sum ^ bits; }
    [MethodImpl(Apart)] static void Ramp(int[] a, int k) { for (int i = 0; i < a.Length; i++) a[i] = i * k - 1000000007; }
    [MethodImpl(Apart)] static void Shift(int[] to, int[] from, int by, int n) { for (int i = 0; i < n; i++) to[i + by] = from[i] + 1; }
    [MethodImpl(Apart)] static void Prefix(int[] a) { for (int i = 1; i < a.Length; i++) a[i] += a[i - 1]; }
    [MethodImpl(Apart)] static void Pull(int[] a, int n) { for (int i = 0; i <= n; i++) a[i] = ~a[i + 1]; }
    [MethodImpl(Apart)] static void Mask(byte[] a, byte key) { for (int i = 0; i < a.Length; i++) a[i] = (byte)((a[i] ^ key) + i); }
    [MethodImpl(Apart)] static void Square(short[] a) { for (int i = 0; i != a.Length; i++) a[i] = (short)(a[i] * a[i] - i); }
    [MethodImpl(Apart)] static void Axpy(double[] y, double[] x, double k) { for (int i = 0; i < y.Length; i++) y[i] += Math.Sqrt(Math.Abs(x[i] - 2)) / k; }
    [MethodImpl(Apart)] static void Scale(float[] y, float k) { for (int i = 0; i < y.Length; i++) y[i] = -y[i] * k + 1; }
    [MethodImpl(Apart)] static void Grow(double[] y, double k) { for (int i = 0; i < y.Length; i++) y[i] = y[i] * k + 0.1; }
    [MethodImpl(Apart)] static double Total(double[] y) { double sum = 0; for (int i = 0; i < y.Length; i++) sum += y[i]; return sum; }
    [MethodImpl(Apart)] static void Rotate(Span<long> a) { for (int i = 0; i < a.Length; i++) a[i] = (a[i] << 7 | a[i] >>> 57) + 3; }
    [MethodImpl(Apart)] static int Find(int[] a, int n, int wanted) { for (int i = 0; i < n; i++) if ((a[i] & 255) == wanted) return i; return -1; }
    [MethodImpl(Apart)] static int Pairs(int[] a, int n) { int count = 0; for (int i = 0; i < n; i += 2) if (a[i] < a[i + 1]) count++; return count; }

    static void Main()
    {
        for (int round = 0; round < 3000; round++)
        {
            int n = round < 1500 ? 200 + round % 9 : round % 70;
            int[] a = new int[n], b = new int[n + round % 5 - (n > 0 && round % 97 == 0 ? 1 : 0)];
            var bytes = new byte[n];
            var shorts = new short[n];
            var longs = new long[n];
            var floats = new float[n];
            var doubles = new double[n];
            Ramp(a, round * 7919);
            Ramp(b, 31);
            Mask(bytes, (byte)round);
            Square(shorts);
            Square(shorts);
            Rotate(longs);
            Rotate(longs.AsSpan(n / 3));
            Scale(floats, 1.5f);
            Scale(floats, round);
            Grow(doubles, 3);
            Axpy(doubles, doubles, round + 1);
            Note(Sum(a) + UnsignedSum(a) + BitConverter.DoubleToInt64Bits(Total(doubles)));
            for (int attempt = 0; attempt < 7; attempt++)
            {
                int slack = round % 50 == 0 ? 3 : 0, by = round % 11 - (round % 40 == 0 ? 11 : 0);
                try
                {
                    switch (attempt)
                    {
                        case 0: Note(WideSum(a, round % 3 - slack, n + round % 64 / 63)); break;
                        case 1: Note(Dot(a, b)); break;
                        case 2: Shift(a, round % 2 == 0 ? a : b, by, n - 11 + slack * 3); break;
                        case 3: Pull(b, b.Length - 2 + slack); break;
                        case 4: Note(Find(a, n + slack, round & 255)); break;
                        case 5: Note(Pairs(a, n - 1 + slack)); break;
                        default: Prefix(b); break;
                    }
                }
                catch (IndexOutOfRangeException)
                {
                    Note(attempt);
                }
            }
            foreach (int x in b)
                Note(x);
            for (int i = 0; i < n; i++)
                Note(a[i] + bytes[i] + shorts[i] + longs[i] + (long)floats[i]);
            if (round % 500 == 499)
                Console.WriteLine(checksum);
        }
    }
}
