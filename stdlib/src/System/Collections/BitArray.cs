using System.Runtime.CompilerServices;
using Minics;

namespace System.Collections;

public sealed class BitArray : ICollection, ICloneable
{
    /// <summary>The bits past the length are always zero.</summary>
    private int[] _words;

    private int _length;
    private int _version;

    public BitArray(int length) : this(length, false) { }

    public BitArray(int length, bool defaultValue)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        _words = new int[WordsFor(length)];
        _length = length;
        if (defaultValue)
            SetAll(true);
    }

    public BitArray(bool[] values) : this(Given(values, nameof(values)).Length)
    {
        for (int i = 0; i < values.Length; i++)
            Set(i, values[i]);
    }

    public BitArray(byte[] bytes) : this(Given(bytes, nameof(bytes)).Length * 8)
    {
        for (int i = 0; i < bytes.Length; i++)
            _words[i >> 2] |= bytes[i] << (i * 8);
    }

    public BitArray(int[] values) : this(Given(values, nameof(values)).Length * 32) =>
        values.CopyTo(_words, 0);

    public BitArray(BitArray bits) : this(Given(bits, nameof(bits))._words) => _length = bits._length;

    public int Count => _length;

    public bool IsReadOnly => false;

    public bool IsSynchronized => false;

    public object SyncRoot => this;

    public int Length
    {
        get => _length;
        set
        {
            ArgumentOutOfRangeException.ThrowIfNegative(value, nameof(value));
            Array.Resize(ref _words, WordsFor(value));
            _length = value;
            Trimmed();
        }
    }

    public bool this[int index]
    {
        get => Get(index);
        set => Set(index, value);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public bool Get(int index) => (Word(index) >> index & 1) != 0;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Set(int index, bool value)
    {
        ref int word = ref Word(index);
        word = value ? word | 1 << index : word & ~(1 << index);
        _version++;
    }

    public void SetAll(bool value)
    {
        new Span<int>(_words).Fill(value ? -1 : 0);
        Trimmed();
    }

    public BitArray And(BitArray value)
    {
        CheckLength(value);
        for (int i = 0; i < _words.Length; i++)
            _words[i] &= value._words[i];
        return Trimmed();
    }

    public BitArray Or(BitArray value)
    {
        CheckLength(value);
        for (int i = 0; i < _words.Length; i++)
            _words[i] |= value._words[i];
        return Trimmed();
    }

    public BitArray Xor(BitArray value)
    {
        CheckLength(value);
        for (int i = 0; i < _words.Length; i++)
            _words[i] ^= value._words[i];
        return Trimmed();
    }

    public BitArray Not()
    {
        for (int i = 0; i < _words.Length; i++)
            _words[i] = ~_words[i];
        return Trimmed();
    }

    public BitArray LeftShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        for (int i = _words.Length - 1; i >= 0; i--)
            _words[i] = WordFrom(32L * i - count);
        return Trimmed();
    }

    public BitArray RightShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        for (int i = 0; i < _words.Length; i++)
            _words[i] = WordFrom(32L * i + count);
        return Trimmed();
    }

    public bool HasAnySet() => Array.Exists(_words, word => word != 0);

    public bool HasAllSet() => !new BitArray(this).Not().HasAnySet();

    public object Clone() => new BitArray(this);

    public void CopyTo(Array array, int index)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        if (array.Rank != 1)
            throw Errors.NotVector(nameof(array));
        if (array is int[] words)
            Copying.ToArray(_words, _words.Length, words, index, CopyChecks.Untyped);
        else if (array is bool[])
            Copying.ToAnyArray<object>(this, array, index, CopyChecks.Untyped);
        else if (array is byte[] bytes)
        {
            Copying.CheckRoom(bytes, index, (_length + 7) / 8, CopyChecks.Untyped);
            for (int i = 0; i < (_length + 7) / 8; i++)
                bytes[index + i] = (byte)(_words[i >> 2] >> (i * 8));
        }
        else
            throw new ArgumentException(
                "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", nameof(array));
    }

    public IEnumerator GetEnumerator() => new IndexEnumerator<bool>(() => _length, Get, () => _version);

    private static T Given<T>(T argument, string name) => argument ?? throw new ArgumentNullException(name);

    private static int WordsFor(int length) => (int)(((uint)length + 31) >> 5);

    private static void ThrowOutOfRange(int index) =>
        throw new ArgumentOutOfRangeException(
            nameof(index), index, "Index was out of range. Must be non-negative and less than the size of the collection.");

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private ref int Word(int index)
    {
        if ((uint)index >= (uint)_length)
            ThrowOutOfRange(index);
        return ref _words[index >> 5];
    }

    /// <summary>The 32 bits from any place on, with zeros outside the array.</summary>
    private int WordFrom(long bit) => (int)((WordOrZero(bit >> 5) | WordOrZero((bit >> 5) + 1) << 32) >> (int)(bit & 31));

    private ulong WordOrZero(long index) => index >= 0 && index < _words.Length ? (uint)_words[index] : 0UL;

    private void CheckLength(BitArray value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        if (value._length != _length)
            throw new ArgumentException("Array lengths must be the same.");
    }

    /// <summary>Ends any change but that of one bit.</summary>
    private BitArray Trimmed()
    {
        _version++;
        if (_length % 32 != 0)
            _words[_words.Length - 1] &= (1 << _length) - 1;
        return this;
    }
}
