// Each numeric conversion, checked and unchecked, and each relation as a value and as a branch.
using System;

static class Program
{
    static void Show<T>(params Func<T>[] attempts)
    {
        foreach (var attempt in attempts)
        {
            try { Console.Write(attempt() + " "); }
            catch (OverflowException) { Console.Write("! "); }
        }
    }

    static void From(sbyte x)
    {
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(byte x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(short x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(ushort x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(char x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(int x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(uint x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(long x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(ulong x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(nint x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(nuint x)
    {
        Show(() => (sbyte)x, () => checked((sbyte)x));
        Show(() => (byte)x, () => checked((byte)x));
        Show(() => (short)x, () => checked((short)x));
        Show(() => (ushort)x, () => checked((ushort)x));
        Show(() => (int)(char)x, () => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (float)x, () => checked((float)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(float x)
    {
        Show(() => checked((sbyte)x));
        Show(() => checked((byte)x));
        Show(() => checked((short)x));
        Show(() => checked((ushort)x));
        Show(() => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (double)x, () => checked((double)x));
        Console.WriteLine();
    }

    static void From(double x)
    {
        Show(() => checked((sbyte)x));
        Show(() => checked((byte)x));
        Show(() => checked((short)x));
        Show(() => checked((ushort)x));
        Show(() => (int)checked((char)x));
        Show(() => (int)x, () => checked((int)x));
        Show(() => (uint)x, () => checked((uint)x));
        Show(() => (long)x, () => checked((long)x));
        Show(() => (ulong)x, () => checked((ulong)x));
        Show(() => (nint)x, () => checked((nint)x));
        Show(() => (nuint)x, () => checked((nuint)x));
        Show(() => (float)x, () => checked((float)x));
        Console.WriteLine();
    }

    static void Compare(int a, int b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(uint a, uint b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(long a, long b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(ulong a, ulong b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(nuint a, nuint b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(char a, char b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Compare(double a, double b)
    {
        bool[] values = { a < b, a <= b, a > b, a >= b, a == b, a != b, a == 0, a != 0 };
        foreach (bool value in values) Console.Write(value ? 1 : 0);
        if (a < b) Console.Write("y"); if (!(a < b)) Console.Write("n");
        if (a <= b) Console.Write("y"); if (!(a <= b)) Console.Write("n");
        if (a > b) Console.Write("y"); if (!(a > b)) Console.Write("n");
        if (a >= b) Console.Write("y"); if (!(a >= b)) Console.Write("n");
        if (a == b) Console.Write("y"); if (!(a == b)) Console.Write("n");
        if (a != b) Console.Write("y"); if (!(a != b)) Console.Write("n");
        Console.WriteLine();
    }

    static void Main()
    {
        From(sbyte.MinValue); From(sbyte.MaxValue); From((sbyte)100);
        From(byte.MinValue); From(byte.MaxValue); From((byte)100);
        From(short.MinValue); From(short.MaxValue); From((short)100);
        From(ushort.MinValue); From(ushort.MaxValue); From((ushort)100);
        From(char.MinValue); From(char.MaxValue); From((char)100);
        From(int.MinValue); From(int.MaxValue); From((int)100);
        From(uint.MinValue); From(uint.MaxValue); From((uint)100);
        From(long.MinValue); From(long.MaxValue); From((long)100);
        From(ulong.MinValue); From(ulong.MaxValue); From((ulong)100);
        From(nint.MinValue); From(nint.MaxValue); From((nint)100);
        From(nuint.MinValue); From(nuint.MaxValue); From((nuint)100);
        From(-1); From(-1L); From((nint)(-1)); From(1L << 31); From((nuint)(1u << 31));
        foreach (double x in new[] { -0.9, -1.5, 255.9, 3e9, 1e19, -1e30, double.NaN }) { From(x); From((float)x); }
        Compare(-1, 1); Compare(0, 0); Compare(uint.MaxValue, 1u); Compare(-1L, 1L); Compare(1L << 32, 0L);
        Compare(ulong.MaxValue, 1UL); Compare(nuint.MaxValue, (nuint)1); Compare('\uffff', 'a');
        Compare(double.NaN, 1.0); Compare(1.0, double.NaN); Compare(-0.0, 0.0); Compare(1.0, 2.0);
    }
}
