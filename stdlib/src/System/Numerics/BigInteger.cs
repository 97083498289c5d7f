using System.Globalization;
using System.Runtime.InteropServices;
using Minics;

namespace System.Numerics;

public readonly partial struct BigInteger : IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>
{
    /// <summary>The value if it fits. Otherwise how many limbs are in use, negated if the value is negative.</summary>
    private readonly long _small;

    /// <summary>Null if the value fits in a long. Otherwise its magnitude, least significant limb first.</summary>
    private readonly ulong[] _limbs;

    public BigInteger(int value) : this((long)value) { }

    public BigInteger(uint value) : this((long)value) { }

    public BigInteger(long value)
    {
        _small = value;
        _limbs = null;
    }

    public BigInteger(ulong value) => this = FromLimb(value, isNegative: false);

    public BigInteger(float value) : this((double)value) { }

    public BigInteger(double value)
    {
        if (!double.IsFinite(value))
            throw new OverflowException(
                double.IsNaN(value) ? "The value is not a number." : "BigInteger cannot represent infinity.");
        int shift = Math.Abs(value) < 1e18 ? 0 : Math.ILogB(value) - 52;
        this = new BigInteger((long)Math.ScaleB(value, -shift)) << shift;
    }

    public BigInteger(decimal value) => this = (Int128)value;

    public BigInteger(byte[] value)
        : this(new ReadOnlySpan<byte>(value ?? throw new ArgumentNullException(nameof(value)))) { }

    public BigInteger(ReadOnlySpan<byte> value, bool isUnsigned = false, bool isBigEndian = false)
    {
        var limbs = new ulong[value.Length / sizeof(ulong) + 1];
        Span<byte> bytes = MemoryMarshal.AsBytes(new Span<ulong>(limbs));
        value.CopyTo(bytes);
        if (isBigEndian)
            bytes.Slice(0, value.Length).Reverse();
        if (!isUnsigned && value.Length > 0 && bytes[value.Length - 1] >= 128)
            bytes.Slice(value.Length).Fill(255);
        this = FromTwosComplement(limbs);
    }

    private BigInteger(long signedLength, ulong[] limbs)
    {
        _small = signedLength;
        _limbs = limbs;
    }

    public static BigInteger Zero => new BigInteger(0L);

    public static BigInteger One => new BigInteger(1L);

    public static BigInteger MinusOne => new BigInteger(-1L);

    public bool IsZero => _small == 0;

    public bool IsOne => _limbs == null && _small == 1;

    public bool IsEven => (LowBits & 1) == 0;

    public bool IsPowerOfTwo => _small > 0 && TrailingZeros == MagnitudeBits - 1;

    public int Sign => Math.Sign(_small);

    /// <summary>Of the two's complement.</summary>
    internal long LowBits => _limbs == null ? _small : _small < 0 ? -(long)_limbs[0] : (long)_limbs[0];

    internal UInt128 Low128Bits
    {
        get
        {
            if (_limbs == null)
                return (UInt128)_small;
            var magnitude = new UInt128(_limbs.Length > 1 ? _limbs[1] : 0, _limbs[0]);
            return _small < 0 ? UInt128.Zero - magnitude : magnitude;
        }
    }

    /// <summary>How many 32-bit words the magnitude takes, which is the width at which bits are counted.</summary>
    private int Width => (int)Math.Max((MagnitudeBits + 31) / 32, 1);

    public static BigInteger operator +(BigInteger left, BigInteger right)
    {
        long sum = left._small + right._small;
        return BothSmall(left, right) && ((left._small ^ sum) & (right._small ^ sum)) >= 0
            ? new BigInteger(sum)
            : Sum(left, right, subtracts: false);
    }

    public static BigInteger operator -(BigInteger left, BigInteger right)
    {
        long difference = left._small - right._small;
        return BothSmall(left, right) && ((left._small ^ right._small) & (left._small ^ difference)) >= 0
            ? new BigInteger(difference)
            : Sum(left, right, subtracts: true);
    }

    public static BigInteger operator *(BigInteger left, BigInteger right) =>
        BothSmall(left, right) && Math.BigMul(left._small, right._small, out long low) == low >> 63
            ? new BigInteger(low)
            : Product(left, right);

    public static BigInteger operator /(BigInteger dividend, BigInteger divisor)
    {
        if (divisor.IsZero)
            Faults.DivideByZero();
        return BothSmall(dividend, divisor) && divisor._small != -1
            ? new BigInteger(dividend._small / divisor._small)
            : Division(dividend, divisor, Wanted.Quotient).Quotient;
    }

    public static BigInteger operator %(BigInteger dividend, BigInteger divisor)
    {
        if (divisor.IsZero)
            Faults.DivideByZero();
        return BothSmall(dividend, divisor) && divisor._small != -1
            ? new BigInteger(dividend._small % divisor._small)
            : Division(dividend, divisor, Wanted.Remainder).Remainder;
    }

    public static BigInteger operator &(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small & right._small) : Bitwise(left, '&', right);

    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small | right._small) : Bitwise(left, '|', right);

    public static BigInteger operator ^(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small ^ right._small) : Bitwise(left, '^', right);

    public static BigInteger operator <<(BigInteger value, int shift) => value.Shift(shift);

    public static BigInteger operator >>(BigInteger value, int shift) => value.Shift(-(long)shift);

    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        value._small >= 0 || shiftAmount <= 0
            ? value >> shiftAmount
            : throw Errors.Unsupported("an unsigned shift of a negative BigInteger");

    public static BigInteger operator +(BigInteger value) => value;

    public static BigInteger operator -(BigInteger value) =>
        value._limbs != null && value._small != 1 ? new BigInteger(-value._small, value._limbs) : Zero - value;

    public static BigInteger operator ~(BigInteger value) => MinusOne - value;

    public static BigInteger operator ++(BigInteger value) => value + One;

    public static BigInteger operator --(BigInteger value) => value - One;

    public static bool operator ==(BigInteger left, BigInteger right) => left.CompareTo(right) == 0;
    public static bool operator ==(BigInteger left, long right) => left.CompareTo(right) == 0;
    public static bool operator ==(long left, BigInteger right) => 0 == right.CompareTo(left);
    public static bool operator ==(BigInteger left, ulong right) => left.CompareTo(right) == 0;
    public static bool operator ==(ulong left, BigInteger right) => 0 == right.CompareTo(left);
    public static bool operator !=(BigInteger left, BigInteger right) => left.CompareTo(right) != 0;
    public static bool operator !=(BigInteger left, long right) => left.CompareTo(right) != 0;
    public static bool operator !=(long left, BigInteger right) => 0 != right.CompareTo(left);
    public static bool operator !=(BigInteger left, ulong right) => left.CompareTo(right) != 0;
    public static bool operator !=(ulong left, BigInteger right) => 0 != right.CompareTo(left);

    public static bool operator <(BigInteger left, BigInteger right) => left.CompareTo(right) < 0;

    public static bool operator <(BigInteger left, long right) => left.CompareTo(right) < 0;

    public static bool operator <(long left, BigInteger right) => 0 < right.CompareTo(left);

    public static bool operator <(BigInteger left, ulong right) => left.CompareTo(right) < 0;

    public static bool operator <(ulong left, BigInteger right) => 0 < right.CompareTo(left);

    public static bool operator >(BigInteger left, BigInteger right) => left.CompareTo(right) > 0;

    public static bool operator >(BigInteger left, long right) => left.CompareTo(right) > 0;

    public static bool operator >(long left, BigInteger right) => 0 > right.CompareTo(left);

    public static bool operator >(BigInteger left, ulong right) => left.CompareTo(right) > 0;

    public static bool operator >(ulong left, BigInteger right) => 0 > right.CompareTo(left);

    public static bool operator <=(BigInteger left, BigInteger right) => left.CompareTo(right) <= 0;
    public static bool operator <=(BigInteger left, long right) => left.CompareTo(right) <= 0;
    public static bool operator <=(long left, BigInteger right) => 0 <= right.CompareTo(left);
    public static bool operator <=(BigInteger left, ulong right) => left.CompareTo(right) <= 0;
    public static bool operator <=(ulong left, BigInteger right) => 0 <= right.CompareTo(left);
    public static bool operator >=(BigInteger left, BigInteger right) => left.CompareTo(right) >= 0;
    public static bool operator >=(BigInteger left, long right) => left.CompareTo(right) >= 0;
    public static bool operator >=(long left, BigInteger right) => 0 >= right.CompareTo(left);
    public static bool operator >=(BigInteger left, ulong right) => left.CompareTo(right) >= 0;
    public static bool operator >=(ulong left, BigInteger right) => 0 >= right.CompareTo(left);

    public static BigInteger Add(BigInteger left, BigInteger right) => left + right;

    public static BigInteger Subtract(BigInteger left, BigInteger right) => left - right;

    public static BigInteger Multiply(BigInteger left, BigInteger right) => left * right;

    public static BigInteger Divide(BigInteger dividend, BigInteger divisor) => dividend / divisor;

    public static BigInteger Remainder(BigInteger dividend, BigInteger divisor) => dividend % divisor;

    public static BigInteger Negate(BigInteger value) => -value;

    public static BigInteger Abs(BigInteger value) => value._small < 0 ? -value : value;

    public static int Compare(BigInteger left, BigInteger right) => left.CompareTo(right);

    public static BigInteger Min(BigInteger left, BigInteger right) => left <= right ? left : right;

    public static BigInteger Max(BigInteger left, BigInteger right) => left >= right ? left : right;

    public static BigInteger Clamp(BigInteger value, BigInteger min, BigInteger max)
    {
        if (min > max)
            Throw.MinAboveMax(min, max);
        return Min(Max(value, min), max);
    }

    public static BigInteger CopySign(BigInteger value, BigInteger sign) => IsNegative(sign) ? -Abs(value) : Abs(value);

    public static BigInteger MaxMagnitude(BigInteger x, BigInteger y) => Integers.MaxMagnitude(x, y);

    public static BigInteger MinMagnitude(BigInteger x, BigInteger y) => Integers.MinMagnitude(x, y);

    public static BigInteger DivRem(BigInteger dividend, BigInteger divisor, out BigInteger remainder)
    {
        (BigInteger quotient, remainder) = DivRem(dividend, divisor);
        return quotient;
    }

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right)
    {
        if (right.IsZero)
            Faults.DivideByZero();
        if (!BothSmall(left, right) || right._small == -1)
            return Division(left, right, Wanted.Quotient | Wanted.Remainder);
        long quotient = left._small / right._small;
        return (new BigInteger(quotient), new BigInteger(left._small - quotient * right._small));
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right) =>
        BothSmall(left, right)
            ? new BigInteger(BigIntegers.LimbDivisor(left.SmallMagnitude, right.SmallMagnitude))
            : CommonDivisor(left, right);

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        const int MostLimbsMultipliedOut = 48;
        ArgumentOutOfRangeException.ThrowIfNegative(exponent, nameof(exponent));
        if (value._limbs == null && value.MagnitudeBits * exponent < LimbBits)
            return SmallPow(value._small, exponent);
        if (exponent is 2 or 3 && value.Length <= MostLimbsMultipliedOut)
            return exponent == 2 ? value * value : value * value * value;
        ulong room = 0;
        ReadOnlySpan<ulong> limbs = value.Magnitude(ref room);
        BigInteger power = Take(BigIntegers.Power(ref limbs._reference, limbs.Length, exponent));
        return value._small < 0 && exponent % 2 != 0 ? -power : power;
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent.Sign, nameof(exponent));
        if (modulus.IsZero)
            Faults.DivideByZero();
        BigInteger power = BothSmall(value, modulus) && exponent._limbs == null
            ? SmallModPow(value.SmallMagnitude, exponent._small, modulus.SmallMagnitude)
            : ModularPower(value, exponent, modulus);
        return value._small < 0 && !exponent.IsEven ? -power : power;
    }

    public static double Log(BigInteger value) => Log(value, Math.E);

    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        long extra = value.GetBitLength() - 64;
        return value._small < 0 || extra < -32
            ? Math.Log((double)value, baseValue)
            : Math.Log(value.LeadingBits, baseValue) + extra / Math.Log(baseValue, 2);
    }

    public static BigInteger Log2(BigInteger value) =>
        value._small < 0 ? throw Errors.Negative(nameof(value)) : Math.Max(value.GetBitLength() - 1, 0);

    public static bool IsPow2(BigInteger value) => value.IsPowerOfTwo;

    public static bool IsNegative(BigInteger value) => value._small < 0;

    public static bool IsPositive(BigInteger value) => value._small >= 0;

    public static bool IsEvenInteger(BigInteger value) => value.IsEven;

    public static bool IsOddInteger(BigInteger value) => !value.IsEven;

    public static BigInteger PopCount(BigInteger value)
    {
        long count = 0;
        ulong[] limbs = value.TwosComplement(value.Length);
        foreach (uint word in MemoryMarshal.Cast<ulong, uint>(new ReadOnlySpan<ulong>(limbs)).Slice(0, value.Width))
            count += BitOperations.PopCount(word);
        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value) => value.IsZero ? 32 : value.TrailingZeros;

    public static BigInteger LeadingZeroCount(BigInteger value) =>
        value._small < 0 ? 0 : value.IsZero ? 32 : -value.GetBitLength() & 31;

    public long GetBitLength()
    {
        if (_limbs == null)
            return 64 - BitOperations.LeadingZeroCount((ulong)(_small ^ (_small >> 63)));
        return _small < 0 && TrailingZeros == MagnitudeBits - 1 ? MagnitudeBits - 1 : MagnitudeBits;
    }

    public int CompareTo(long other) => _limbs == null ? _small.CompareTo(other) : Sign;

    public int CompareTo(ulong other) => CompareTo(new BigInteger(other));

    public int CompareTo(object obj) => obj switch
    {
        null => 1,
        BigInteger other => CompareTo(other),
        _ => throw new ArgumentException("The parameter must be a BigInteger.", nameof(obj))
    };

    public int CompareTo(BigInteger other)
    {
        if (other._limbs == null)
            return CompareTo(other._small);
        if (_limbs == null)
            return -other.Sign;
        return _small != other._small ? _small.CompareTo(other._small) : Sign * CompareMagnitudes(Limbs, other.Limbs);
    }

    public bool Equals(BigInteger other) => this == other;

    public bool Equals(long other) => this == other;

    public bool Equals(ulong other) => this == other;

    public override bool Equals(object obj) => obj is BigInteger other && this == other;

    public override int GetHashCode()
    {
        if (_limbs == null)
            return _small == (int)_small ? (int)_small : _small.GetHashCode();
        var hash = new HashCode();
        hash.Add(_small);
        hash.AddBytes(MemoryMarshal.AsBytes(Limbs));
        return hash.ToHashCode();
    }

    int IBinaryInteger<BigInteger>.GetByteCount() => sizeof(uint) * Width;

    static BigInteger ISignedNumber<BigInteger>.NegativeOne => MinusOne;

    static BigInteger IAdditiveIdentity<BigInteger, BigInteger>.AdditiveIdentity => Zero;

    static BigInteger IMultiplicativeIdentity<BigInteger, BigInteger>.MultiplicativeIdentity => One;

    static BigInteger IBinaryInteger<BigInteger>.RotateLeft(BigInteger value, int rotateAmount) =>
        throw Errors.Unsupported("rotating a BigInteger");

    static BigInteger IBinaryInteger<BigInteger>.RotateRight(BigInteger value, int rotateAmount) =>
        throw Errors.Unsupported("rotating a BigInteger");
}
