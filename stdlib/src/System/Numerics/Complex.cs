using System.Globalization;

namespace System.Numerics;

public readonly partial struct Complex : IEquatable<Complex>, IFormattable
{
    public static readonly Complex Zero = new Complex(0, 0);
    public static readonly Complex One = new Complex(1, 0);
    public static readonly Complex ImaginaryOne = new Complex(0, 1);
    public static readonly Complex NaN = new Complex(double.NaN, double.NaN);
    public static readonly Complex Infinity = new Complex(double.PositiveInfinity, double.PositiveInfinity);

    public Complex(double real, double imaginary)
    {
        Real = real;
        Imaginary = imaginary;
    }

    public double Real { get; }

    public double Imaginary { get; }

    public double Magnitude => Abs(this);

    public double Phase => Math.Atan2(Imaginary, Real);

    public static implicit operator Complex(sbyte value) => new Complex(value, 0);

    public static implicit operator Complex(byte value) => new Complex(value, 0);

    public static implicit operator Complex(short value) => new Complex(value, 0);

    public static implicit operator Complex(ushort value) => new Complex(value, 0);

    public static implicit operator Complex(int value) => new Complex(value, 0);

    public static implicit operator Complex(uint value) => new Complex(value, 0);

    public static implicit operator Complex(long value) => new Complex(value, 0);

    public static implicit operator Complex(ulong value) => new Complex(value, 0);

    public static implicit operator Complex(float value) => new Complex(value, 0);

    public static implicit operator Complex(double value) => new Complex(value, 0);

    public static implicit operator Complex(char value) => new Complex(value, 0);

    public static explicit operator Complex(decimal value) => new Complex((double)value, 0);

    public static explicit operator Complex(BigInteger value) => new Complex((double)value, 0);

    public static explicit operator Complex(Int128 value) => new Complex((double)value, 0);

    public static explicit operator Complex(UInt128 value) => new Complex((double)value, 0);

    public static implicit operator Complex(Half value) => new Complex((double)value, 0);

    public static implicit operator Complex(nint value) => new Complex(value, 0);

    public static implicit operator Complex(nuint value) => new Complex(value, 0);

    public static bool operator ==(Complex left, Complex right) => left.Real == right.Real && left.Imaginary == right.Imaginary;
    public static bool operator !=(Complex left, Complex right) => !(left == right);

    public static Complex operator +(Complex value) => value;

    public static Complex operator -(Complex value) => new Complex(-value.Real, -value.Imaginary);

    public static Complex operator ++(Complex value) => value + One;

    public static Complex operator --(Complex value) => value - One;

    public static Complex operator +(Complex left, Complex right) =>
        new Complex(left.Real + right.Real, left.Imaginary + right.Imaginary);

    public static Complex operator +(Complex left, double right) => new Complex(left.Real + right, left.Imaginary);

    public static Complex operator +(double left, Complex right) => right + left;

    public static Complex operator -(Complex left, Complex right) =>
        new Complex(left.Real - right.Real, left.Imaginary - right.Imaginary);

    public static Complex operator -(Complex left, double right) => new Complex(left.Real - right, left.Imaginary);

    public static Complex operator -(double left, Complex right) => new Complex(left - right.Real, -right.Imaginary);

    public static Complex operator *(Complex left, Complex right) =>
        new Complex(
            left.Real * right.Real - left.Imaginary * right.Imaginary, left.Imaginary * right.Real + left.Real * right.Imaginary);

    public static Complex operator *(Complex left, double right) => Scaled(left, left.Real * right, left.Imaginary * right);

    public static Complex operator *(double left, Complex right) => right * left;

    /// <summary>Smith's method, which divides by the larger part so that nothing overflows on the way.</summary>
    public static Complex operator /(Complex left, Complex right)
    {
        bool isFlat = Math.Abs(right.Imaginary) < Math.Abs(right.Real);
        double ratio = isFlat
            ? right.Imaginary / right.Real
            : right.Real / right.Imaginary, divisor = isFlat
            ? right.Real + right.Imaginary * ratio
            : right.Imaginary + right.Real * ratio;
        return isFlat
            ? new Complex((left.Real + left.Imaginary * ratio) / divisor, (left.Imaginary - left.Real * ratio) / divisor)
            : new Complex((left.Imaginary + left.Real * ratio) / divisor, (left.Imaginary * ratio - left.Real) / divisor);
    }

    public static Complex operator /(Complex left, double right) =>
        right == 0 ? NaN : Scaled(left, left.Real / right, left.Imaginary / right);

    public static Complex operator /(double left, Complex right)
    {
        bool isFlat = Math.Abs(right.Imaginary) < Math.Abs(right.Real);
        double ratio = isFlat
            ? right.Imaginary / right.Real
            : right.Real / right.Imaginary, divisor = isFlat
            ? right.Real + right.Imaginary * ratio
            : right.Imaginary + right.Real * ratio;
        return isFlat
            ? new Complex(left / divisor, -left * ratio / divisor)
            : new Complex(left * ratio / divisor, -left / divisor);
    }

    public static Complex Add(Complex left, Complex right) => left + right;

    public static Complex Add(Complex left, double right) => left + right;

    public static Complex Add(double left, Complex right) => left + right;

    public static Complex Subtract(Complex left, Complex right) => left - right;

    public static Complex Subtract(Complex left, double right) => left - right;

    public static Complex Subtract(double left, Complex right) => left - right;

    public static Complex Multiply(Complex left, Complex right) => left * right;

    public static Complex Multiply(Complex left, double right) => left * right;

    public static Complex Multiply(double left, Complex right) => left * right;

    public static Complex Divide(Complex dividend, Complex divisor) => dividend / divisor;

    public static Complex Divide(Complex dividend, double divisor) => dividend / divisor;

    public static Complex Divide(double dividend, Complex divisor) => dividend / divisor;

    public static Complex Negate(Complex value) => -value;

    public static Complex Conjugate(Complex value) => new Complex(value.Real, -value.Imaginary);

    public static Complex Reciprocal(Complex value) => value == Zero ? Zero : One / value;

    public static Complex FromPolarCoordinates(double magnitude, double phase) =>
        new Complex(magnitude * Math.Cos(phase), magnitude * Math.Sin(phase));

    public static double Abs(Complex value) => double.Hypot(value.Real, value.Imaginary);

    public static bool IsFinite(Complex value) => double.IsFinite(value.Real) && double.IsFinite(value.Imaginary);

    public static bool IsInfinity(Complex value) => double.IsInfinity(value.Real) || double.IsInfinity(value.Imaginary);

    public static bool IsNaN(Complex value) => !IsInfinity(value) && !IsFinite(value);

    public static Complex Exp(Complex value) => FromPolarCoordinates(Math.Exp(value.Real), value.Imaginary);

    public static Complex Log(Complex value) => new Complex(Math.Log(Abs(value)), value.Phase);

    public static Complex Log(Complex value, double baseValue) => Log(value) / Log(baseValue);

    public static Complex Log10(Complex value)
    {
        const double Log10OfE = 0.43429448190325;
        Complex natural = Log(value);
        return new Complex(natural.Real * Log10OfE, natural.Imaginary * Log10OfE);
    }

    public static Complex Pow(Complex value, double power) => Pow(value, new Complex(power, 0));

    public static Complex Pow(Complex value, Complex power)
    {
        if (power == Zero)
            return One;
        if (value == Zero)
            return Zero;
        double radius = Abs(value), angle = value.Phase;
        return FromPolarCoordinates(
            Math.Pow(radius, power.Real) * Math.Exp(-power.Imaginary * angle),
            power.Real * angle + power.Imaginary * Math.Log(radius));
    }

    public static Complex Sqrt(Complex value)
    {
        if (value.Imaginary == 0 && !double.IsNaN(value.Real))
            return value.Real < 0 ? new Complex(0, Math.Sqrt(-value.Real)) : new Complex(Math.Sqrt(value.Real), 0);
        if (double.IsInfinity(value.Imaginary) && !double.IsNaN(value.Real))
            return new Complex(double.PositiveInfinity, value.Imaginary);
        // The magnitude and the real part together are at most 1 + √2 times the larger part, and must not overflow.
        bool isHuge = Math.Max(Math.Abs(value.Real), Math.Abs(value.Imaginary)) >= double.MaxValue / (1 + Math.Sqrt(2));
        double scale = isHuge ? 2 : 1;
        var part = new Complex(value.Real / (scale * scale), value.Imaginary / (scale * scale));
        double larger = Math.Sqrt((Abs(part) + Math.Abs(part.Real)) * 0.5);
        double smaller = Math.Abs(part.Imaginary) / (2 * larger);
        return value.Real >= 0
            ? new Complex(larger * scale, Math.CopySign(smaller * scale, value.Imaginary))
            : new Complex(smaller * scale, Math.CopySign(larger * scale, value.Imaginary));
    }

    public static Complex Sin(Complex value) =>
        new Complex(Math.Sin(value.Real) * Math.Cosh(value.Imaginary), Math.Cos(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Cos(Complex value) =>
        new Complex(Math.Cos(value.Real) * Math.Cosh(value.Imaginary), -Math.Sin(value.Real) * Math.Sinh(value.Imaginary));

    public static Complex Tan(Complex value)
    {
        double x = 2 * value.Real, y = 2 * value.Imaginary, cosh = Math.Cosh(y);
        return Math.Abs(value.Imaginary) <= 4
            ? new Complex(Math.Sin(x), Math.Sinh(y)) / (Math.Cos(x) + cosh)
            : new Complex(Math.Sin(x) / cosh, Math.Tanh(y)) / (1 + Math.Cos(x) / cosh);
    }

    public static Complex Sinh(Complex value) => TurnedBack(Sin(Turned(value)));

    public static Complex Cosh(Complex value) => Cos(Turned(value));

    public static Complex Tanh(Complex value) => TurnedBack(Tan(Turned(value)));

    public bool Equals(Complex value) => Real.Equals(value.Real) && Imaginary.Equals(value.Imaginary);

    public override bool Equals(object obj) => obj is Complex other && Equals(other);

    public override int GetHashCode() => HashCode.Combine(Real, Imaginary);

    public override string ToString() => ToString(null, null);

    public string ToString(string format) => ToString(format, null);

    public string ToString(IFormatProvider provider) => ToString(null, provider);

    public string ToString(string format, IFormatProvider provider) =>
        "<" + Real.ToString(format, provider) + "; " + Imaginary.ToString(format, provider) + ">";

    public static Complex Atan(Complex value) =>
        ImaginaryOne / 2 * (Log(One - ImaginaryOne * value) - Log(One + ImaginaryOne * value));

    public static bool IsRealNumber(Complex value) => value.Imaginary == 0 && double.IsRealNumber(value.Real);

    public static bool IsImaginaryNumber(Complex value) => value.Real == 0 && double.IsRealNumber(value.Imaginary);

    /// <summary>Multiplied by i.</summary>
    private static Complex Turned(Complex value) => new Complex(-value.Imaginary, value.Real);

    private static Complex TurnedBack(Complex value) => new Complex(value.Imaginary, -value.Real);

    /// <summary>A part that is not finite spoils the other, as it would in a product of two complex numbers.</summary>
    private static Complex Scaled(Complex value, double real, double imaginary) =>
        new Complex(double.IsFinite(value.Imaginary) ? real : double.NaN, double.IsFinite(value.Real) ? imaginary : double.NaN);
}
