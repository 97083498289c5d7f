using System;

namespace Minics;

/// <summary>Functions of real numbers that the C library lacks, or rounds otherwise than .NET does.</summary>
internal static class Reals
{
    private const int SignificandBits = 53;

    /// <summary>Squares of numbers with exponents up to this, or down to its negative, stay well in range.</summary>
    private const int SafeExponent = 500;

    /// <summary>Two to the 600th. Scaling by a power of two is exact.</summary>
    private const double Rescaling = 4.149515568880993E+180;

    /// <summary>
    /// The root of the sum of two squares. What rounding takes from the sum and from the larger square is added back
    /// before the root is taken. The smaller square's error counts only if it is as large.
    /// </summary>
    public static double Hypotenuse(double x, double y)
    {
        if (double.IsInfinity(x) || double.IsInfinity(y))
            return double.PositiveInfinity;
        double larger = Math.Max(Math.Abs(x), Math.Abs(y));
        double smaller = Math.Min(Math.Abs(x), Math.Abs(y));
        int gap = Exponent(larger) - Exponent(smaller);
        if (!(smaller > 0) || gap > SignificandBits + 1)
            return larger + smaller;
        double scale = Exponent(larger) > SafeExponent ? 1 / Rescaling
            : Exponent(smaller) < -SafeExponent ? Rescaling : 1;
        larger *= scale;
        smaller *= scale;
        double first = larger * larger;
        double second = smaller * smaller;
        double sum = first + second;
        double lost = first - sum + second + Math.FusedMultiplyAdd(larger, larger, -first);
        if (gap == 0)
            lost += Math.FusedMultiplyAdd(smaller, smaller, -second);
        return Math.Sqrt(sum + lost) / scale;
    }

    private static int Exponent(double magnitude) => (int)(BitConverter.DoubleToInt64Bits(magnitude) >> 52) - 1023;
}
