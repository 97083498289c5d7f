// A program's own INumberBase<T>, converted from and to the built-in numbers.
using System.Globalization;
using System.Numerics;

static T Sum<T>(params int[] values) where T : INumberBase<T> => values.Aggregate(T.Zero, (sum, value) => sum + T.CreateChecked(value));
static int Radix<T>() where T : INumberBase<T> => T.Radix;

Console.WriteLine($"{Sum<Mod7>(5, 6)} {long.CreateChecked(Sum<Mod7>(13))} {Sum<decimal>(1, 2)} {Radix<decimal>()} {Radix<int>()}");
try { Console.WriteLine(double.CreateChecked(Mod7.One)); } catch (NotSupportedException) { Console.WriteLine("no conversion"); }

readonly record struct Mod7(int Value) : INumberBase<Mod7>
{
    public static Mod7 Zero => new(0);
    public static Mod7 One => new(1);
    public static Mod7 AdditiveIdentity => Zero;
    public static Mod7 MultiplicativeIdentity => One;
    public static int Radix => 7;
    public static Mod7 operator +(Mod7 a, Mod7 b) => new((a.Value + b.Value) % 7);
    public static Mod7 operator -(Mod7 a, Mod7 b) => a + -b;
    public static Mod7 operator *(Mod7 a, Mod7 b) => new(a.Value * b.Value % 7);
    public static Mod7 operator /(Mod7 a, Mod7 b) => a * b * b * b * b * b;
    public static Mod7 operator +(Mod7 a) => a;
    public static Mod7 operator -(Mod7 a) => new((7 - a.Value) % 7);
    public static Mod7 operator ++(Mod7 a) => a + One;
    public static Mod7 operator --(Mod7 a) => a - One;
    public static Mod7 Abs(Mod7 a) => a;
    public static Mod7 MaxMagnitude(Mod7 a, Mod7 b) => a.Value > b.Value ? a : b;
    public static Mod7 MinMagnitude(Mod7 a, Mod7 b) => a.Value > b.Value ? b : a;
    public static Mod7 MaxMagnitudeNumber(Mod7 a, Mod7 b) => MaxMagnitude(a, b);
    public static Mod7 MinMagnitudeNumber(Mod7 a, Mod7 b) => MinMagnitude(a, b);
    public static bool IsCanonical(Mod7 a) => true;
    public static bool IsComplexNumber(Mod7 a) => false;
    public static bool IsEvenInteger(Mod7 a) => a.Value % 2 == 0;
    public static bool IsOddInteger(Mod7 a) => a.Value % 2 == 1;
    public static bool IsFinite(Mod7 a) => true;
    public static bool IsImaginaryNumber(Mod7 a) => false;
    public static bool IsInfinity(Mod7 a) => false;
    public static bool IsInteger(Mod7 a) => true;
    public static bool IsNaN(Mod7 a) => false;
    public static bool IsNegative(Mod7 a) => false;
    public static bool IsNegativeInfinity(Mod7 a) => false;
    public static bool IsNormal(Mod7 a) => a != Zero;
    public static bool IsPositive(Mod7 a) => true;
    public static bool IsPositiveInfinity(Mod7 a) => false;
    public static bool IsRealNumber(Mod7 a) => true;
    public static bool IsSubnormal(Mod7 a) => false;
    public static bool IsZero(Mod7 a) => a == Zero;
    public static Mod7 Parse(string s, IFormatProvider provider) => new(int.Parse(s) % 7);
    public static bool TryParse(string s, IFormatProvider provider, out Mod7 result) => throw new NotImplementedException();
    public static Mod7 Parse(string s, NumberStyles style, IFormatProvider provider) => new(int.Parse(s) % 7);
    public static bool TryParse(string s, NumberStyles style, IFormatProvider provider, out Mod7 result) => throw new NotImplementedException();
    public static Mod7 Parse(ReadOnlySpan<char> s, IFormatProvider provider) => new(int.Parse(s) % 7);
    public static bool TryParse(ReadOnlySpan<char> s, IFormatProvider provider, out Mod7 result) => throw new NotImplementedException();
    public static Mod7 Parse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider) => new(int.Parse(s) % 7);
    public static bool TryParse(ReadOnlySpan<char> s, NumberStyles style, IFormatProvider provider, out Mod7 result) => throw new NotImplementedException();
    public bool TryFormat(Span<char> text, out int written, ReadOnlySpan<char> format, IFormatProvider provider) => Value.TryFormat(text, out written);
    public string ToString(string format, IFormatProvider provider) => Value.ToString();
    static bool INumberBase<Mod7>.TryConvertFromSaturating<T>(T value, out Mod7 result) => throw new NotImplementedException();
    static bool INumberBase<Mod7>.TryConvertToSaturating<T>(Mod7 value, out T result) => throw new NotImplementedException();
    static bool INumberBase<Mod7>.TryConvertFromTruncating<T>(T value, out Mod7 result) => throw new NotImplementedException();
    static bool INumberBase<Mod7>.TryConvertToTruncating<T>(Mod7 value, out T result) => throw new NotImplementedException();

    static bool INumberBase<Mod7>.TryConvertFromChecked<T>(T value, out Mod7 result)
    {
        result = new(int.CreateChecked(value) % 7);
        return true;
    }

    static bool INumberBase<Mod7>.TryConvertToChecked<T>(Mod7 value, out T result)
    {
        result = T.CreateChecked(value.Value);
        return typeof(T) == typeof(long);
    }
}
