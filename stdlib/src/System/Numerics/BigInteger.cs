using System.Globalization;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Minics;

namespace System.Numerics;

public readonly partial struct BigInteger : IBinaryInteger<BigInteger>, ISignedNumber<BigInteger>
{
    /// <summary>The value if it fits, and otherwise its sign.</summary>
    private readonly long _small;

    /// <summary>Null if the value fits in a long; otherwise the fewest words of two's complement that hold it.</summary>
    private readonly uint[] _words;

    public BigInteger(int value) : this((long)value) { }

    public BigInteger(uint value) : this((long)value) { }

    public BigInteger(long value)
    {
        _small = value;
        _words = null;
    }

    public BigInteger(ulong value) =>
        this = (long)value >= 0
            ? new BigInteger((long)value)
            : new BigInteger(1, new uint[] { (uint)value, (uint)(value >> 32), 0 });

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
        var words = new uint[value.Length / 4 + 1];
        Span<byte> bytes = MemoryMarshal.AsBytes(new Span<uint>(words));
        value.CopyTo(bytes);
        if (isBigEndian)
            bytes.Slice(0, value.Length).Reverse();
        if (!isUnsigned && value.Length > 0 && bytes[value.Length - 1] >= 128)
            bytes.Slice(value.Length).Fill(255);
        this = FromWords(words);
    }

    private BigInteger(long sign, uint[] words)
    {
        _small = sign;
        _words = words;
    }

    public static BigInteger Zero => new BigInteger(0L);

    public static BigInteger One => new BigInteger(1L);

    public static BigInteger MinusOne => new BigInteger(-1L);

    public bool IsZero => _small == 0;

    public bool IsOne => _words == null && _small == 1;

    public bool IsEven => (LowBits & 1) == 0;

    public bool IsPowerOfTwo => _small > 0 && (this & (this - One)).IsZero;

    public int Sign => Math.Sign(_small);

    internal long LowBits => _words == null ? _small : ((long)_words[1] << 32) | _words[0];

    internal UInt128 Low128Bits =>
        _words == null
            ? (UInt128)_small
            : new UInt128(
                (ulong)(_words.Length > 3 ? _words[3] : (uint)(_small >> 1)) << 32 | _words[2], (ulong)LowBits);

    /// <summary>How many words the magnitude takes, which is the width at which bits are counted.</summary>
    private int Width => (int)Math.Max((Abs(this).GetBitLength() + 31) / 32, 1);

    private uint[] Words => _words ?? new uint[] { (uint)_small, (uint)(_small >> 32) };

    public static BigInteger operator +(BigInteger left, BigInteger right)
    {
        long sum = left._small + right._small;
        return BothSmall(left, right) && ((left._small ^ sum) & (right._small ^ sum)) >= 0
            ? new BigInteger(sum)
            : FromWords(WordArithmetic.Add(left.Words, right.Words, false));
    }

    public static BigInteger operator -(BigInteger left, BigInteger right)
    {
        long difference = left._small - right._small;
        return BothSmall(left, right) && ((left._small ^ right._small) & (left._small ^ difference)) >= 0
            ? new BigInteger(difference)
            : FromWords(WordArithmetic.Add(left.Words, right.Words, true));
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
            : Quotient(dividend, divisor);
    }

    public static BigInteger operator %(BigInteger dividend, BigInteger divisor)
    {
        if (divisor.IsZero)
            Faults.DivideByZero();
        return BothSmall(dividend, divisor) && divisor._small != -1
            ? new BigInteger(dividend._small % divisor._small)
            : Residue(dividend, divisor);
    }

    public static BigInteger operator &(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small & right._small) : left.Apply('&', right);

    public static BigInteger operator |(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small | right._small) : left.Apply('|', right);

    public static BigInteger operator ^(BigInteger left, BigInteger right) =>
        BothSmall(left, right) ? new BigInteger(left._small ^ right._small) : left.Apply('^', right);

    public static BigInteger operator <<(BigInteger value, int shift) => value.Shift(shift);

    public static BigInteger operator >>(BigInteger value, int shift) => value.Shift(-(long)shift);

    public static BigInteger operator >>>(BigInteger value, int shiftAmount) =>
        value._small >= 0 || shiftAmount <= 0
            ? value >> shiftAmount
            : throw Errors.Unsupported("an unsigned shift of a negative BigInteger");

    public static BigInteger operator +(BigInteger value) => value;

    public static BigInteger operator -(BigInteger value) => Zero - value;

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
        BigInteger quotient = dividend / divisor;
        remainder = dividend - quotient * divisor;
        return quotient;
    }

    public static (BigInteger Quotient, BigInteger Remainder) DivRem(BigInteger left, BigInteger right)
    {
        BigInteger quotient = DivRem(left, right, out BigInteger remainder);
        return new ValueTuple<BigInteger, BigInteger>(quotient, remainder);
    }

    public static BigInteger GreatestCommonDivisor(BigInteger left, BigInteger right)
    {
        if (!BothSmall(left, right) || left._small == long.MinValue || right._small == long.MinValue)
            return left.Apply('g', right);
        long a = left._small, b = right._small;
        while (b != 0)
            (a, b) = (b, a % b);
        return Math.Abs(a);
    }

    public static BigInteger Pow(BigInteger value, int exponent)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent, nameof(exponent));
        uint[] words = value.Words;
        return Take(BigIntegers.Power(ref words[0], words.Length, exponent));
    }

    public static BigInteger ModPow(BigInteger value, BigInteger exponent, BigInteger modulus)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(exponent.Sign, nameof(exponent));
        if (modulus.IsZero)
            Faults.DivideByZero();
        if (BothSmall(value, modulus) && exponent._words == null && value._small >= 0 && modulus._small > 0)
            return SmallModPow((ulong)value._small, exponent._small, (ulong)modulus._small);
        uint[] words = value.Words, power = exponent.Words, divisor = modulus.Words;
        return Take(
            BigIntegers.ModularPower(ref words[0], words.Length, ref power[0], power.Length, ref divisor[0], divisor.Length));
    }

    public static double Log(BigInteger value) => Log(value, Math.E);

    public static double Log10(BigInteger value) => Log(value, 10);

    public static double Log(BigInteger value, double baseValue)
    {
        long extra = value.GetBitLength() - 64;
        return value._small < 0 || extra < -32
            ? Math.Log((double)value, baseValue)
            : Math.Log((ulong)value.Shift(-extra).LowBits, baseValue) + extra / Math.Log(baseValue, 2);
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
        foreach (uint word in value.Words.AsSpan(0, value.Width))
            count += BitOperations.PopCount(word);
        return count;
    }

    public static BigInteger TrailingZeroCount(BigInteger value) => value.IsZero ? 32 : (value & -value).GetBitLength() - 1;

    public static BigInteger LeadingZeroCount(BigInteger value) =>
        value._small < 0 ? 0 : value.IsZero ? 32 : -value.GetBitLength() & 31;

    public long GetBitLength()
    {
        if (_words == null)
            return 64 - BitOperations.LeadingZeroCount((ulong)(_small ^ (_small >> 63)));
        return 32L * _words.Length - BitOperations.LeadingZeroCount(_words[_words.Length - 1] ^ (uint)(_small >> 1));
    }

    public int CompareTo(long other) => _words == null ? _small.CompareTo(other) : (int)_small;

    public int CompareTo(ulong other) => CompareTo(new BigInteger(other));

    public int CompareTo(object obj) => obj switch
    {
        null => 1,
        BigInteger other => CompareTo(other),
        _ => throw new ArgumentException("The parameter must be a BigInteger.", nameof(obj))
    };

    public int CompareTo(BigInteger other)
    {
        if (other._words == null)
            return CompareTo(other._small);
        if (_words == null || _small != other._small)
            return -(int)other._small;
        if (_words.Length != other._words.Length)
            return _words.Length.CompareTo(other._words.Length) * (int)_small;
        int i = _words.Length - 1;
        while (i > 0 && _words[i] == other._words[i])
            i--;
        return _words[i].CompareTo(other._words[i]);
    }

    public bool Equals(BigInteger other) => this == other;

    public bool Equals(long other) => this == other;

    public bool Equals(ulong other) => this == other;

    public override bool Equals(object obj) => obj is BigInteger other && this == other;

    public override int GetHashCode()
    {
        if (_words == null)
            return _small == (int)_small ? (int)_small : _small.GetHashCode();
        int hash = 0;
        foreach (uint word in _words)
            hash = HashCode.Combine(hash, word);
        return hash;
    }

    int IBinaryInteger<BigInteger>.GetByteCount() => sizeof(uint) * Width;

    static BigInteger ISignedNumber<BigInteger>.NegativeOne => MinusOne;

    static BigInteger IAdditiveIdentity<BigInteger, BigInteger>.AdditiveIdentity => Zero;

    static BigInteger IMultiplicativeIdentity<BigInteger, BigInteger>.MultiplicativeIdentity => One;

    static BigInteger IBinaryInteger<BigInteger>.RotateLeft(BigInteger value, int rotateAmount) =>
        throw Errors.Unsupported("rotating a BigInteger");

    static BigInteger IBinaryInteger<BigInteger>.RotateRight(BigInteger value, int rotateAmount) =>
        throw Errors.Unsupported("rotating a BigInteger");

    private static bool BothSmall(BigInteger left, BigInteger right) => left._words == null && right._words == null;

    private static BigInteger FromWords(ReadOnlySpan<uint> words)
    {
        uint fill = WordArithmetic.Fill(words);
        int length = words.Length;
        while (length > 1 && words[length - 1] == fill && (int)(words[length - 2] ^ fill) >= 0)
            length--;
        return length <= 2
            ? new BigInteger((long)(length == 2 ? words[1] : fill) << 32 | words[0])
            : new BigInteger((int)fill | 1, words.Slice(0, length).ToArray());
    }

    private static BigInteger Product(BigInteger left, BigInteger right)
    {
        if (left._small < 0 || right._small < 0 || (left._words != null && right._words != null))
            return left.Apply('*', right);
        return FromWords(
            right._words == null
                ? WordArithmetic.Multiply(left.Words, (ulong)right._small)
                : WordArithmetic.Multiply(right._words, (ulong)left._small));
    }

    private static BigInteger Quotient(BigInteger dividend, BigInteger divisor) =>
        dividend._small > 0 && divisor._words == null && divisor._small is > 0 and <= uint.MaxValue
            ? FromWords(WordArithmetic.Divide(dividend.Words, (uint)divisor._small))
            : dividend.Apply('/', divisor);

    private static BigInteger Residue(BigInteger dividend, BigInteger divisor) =>
        dividend._small > 0 && divisor._words == null && divisor._small > 0
            ? WordArithmetic.Remainder(dividend.Words, (ulong)divisor._small)
            : dividend.Apply('%', divisor);

    private static ulong SmallModPow(ulong value, long exponent, ulong modulus)
    {
        ulong result = 1 % modulus;
        for (; exponent > 0; exponent >>= 1, value = Times(value, value))
            result = (exponent & 1) != 0 ? Times(result, value) : result;
        return result;

        ulong Times(ulong left, ulong right) =>
            BigIntegers.Remainder128(Intrinsics.MultiplyHigh(left, right), left * right, modulus);
    }

    private static BigInteger Take(int length)
    {
        if (length == BigIntegers.NoRoom)
            Faults.OutOfMemory();
        if (length == BigIntegers.TooLarge)
            Faults.Overflow();
        if (length <= 2)
        {
            long small = 0;
            BigIntegers.Take(ref Unsafe.As<long, uint>(ref small), 2);
            return new BigInteger(small);
        }
        var words = new uint[length];
        BigIntegers.Take(ref words[0], length);
        return new BigInteger((int)words[length - 1] < 0 ? -1 : 1, words);
    }

    private BigInteger Apply(char operation, BigInteger other)
    {
        uint[] left = Words, right = other.Words;
        return Take(BigIntegers.Apply(operation, ref left[0], left.Length, ref right[0], right.Length));
    }

    private BigInteger Shift(long left)
    {
        if (_words == null && (left <= 0 || IsZero))
            return new BigInteger(_small >> (int)Math.Min(Math.Abs(left), 63));
        if (GetBitLength() + left < 64 && _words == null)
            return new BigInteger(_small << (int)left);
        uint[] words = Words;
        return Take(BigIntegers.Shift(ref words[0], words.Length, left));
    }
}
