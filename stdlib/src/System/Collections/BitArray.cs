using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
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
        int[] words = _words;
        for (int i = 0; i < values.Length; i++)
            words[i >> 5] |= (values[i] ? 1 : 0) << i;
    }

    public BitArray(byte[] bytes) : this(Given(bytes, nameof(bytes)).Length * 8) => bytes.CopyTo(Bytes);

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

    private Span<byte> Bytes => MemoryMarshal.AsBytes(new Span<int>(_words));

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
        int[] words = _words, others = value._words;
        for (int i = 0; i < words.Length; i++)
            words[i] &= others[i];
        return Trimmed();
    }

    public BitArray Or(BitArray value)
    {
        CheckLength(value);
        int[] words = _words, others = value._words;
        for (int i = 0; i < words.Length; i++)
            words[i] |= others[i];
        return Trimmed();
    }

    public BitArray Xor(BitArray value)
    {
        CheckLength(value);
        int[] words = _words, others = value._words;
        for (int i = 0; i < words.Length; i++)
            words[i] ^= others[i];
        return Trimmed();
    }

    public BitArray Not()
    {
        int[] words = _words;
        for (int i = 0; i < words.Length; i++)
            words[i] = ~words[i];
        return Trimmed();
    }

    public BitArray LeftShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        Span<int> words = _words;
        int gap = Math.Min(count / 32, words.Length);
        // A move by one word too many, and back by some bits, lets the loop run upwards.
        int top = gap < words.Length ? words[^(gap + 1)] : 0;
        int excess = -count & 31;
        int move = Math.Min(excess == 0 ? gap : gap + 1, words.Length);
        words[..^move].CopyTo(words[move..]);
        words[..move].Clear();
        if (excess != 0)
            ShiftDown(words[gap..], excess, top);
        return Trimmed();
    }

    public BitArray RightShift(int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        Span<int> words = _words;
        int gap = Math.Min(count / 32, words.Length);
        words[gap..].CopyTo(words);
        words[^gap..].Clear();
        if (count % 32 != 0)
            ShiftDown(words[..^gap], count % 32, 0);
        return Trimmed();
    }

    public bool HasAnySet() => new ReadOnlySpan<int>(_words).ContainsAnyExcept(0);

    public bool HasAllSet() =>
        !new ReadOnlySpan<int>(_words, 0, _length / 32).ContainsAnyExcept(-1)
        && (_length % 32 == 0 || _words[_length / 32] == (1 << _length) - 1);

    public object Clone() => new BitArray(this);

    public void CopyTo(Array array, int index)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        ArgumentOutOfRangeException.ThrowIfNegative(index, nameof(index));
        if (array.Rank != 1)
            throw Errors.NotVector(nameof(array));
        if (array is int[] words)
            Copying.ToArray(_words, _words.Length, words, index, CopyChecks.Untyped);
        else if (array is bool[] values)
        {
            Copying.CheckRoom(values, index, _length, CopyChecks.Untyped);
            for (int i = 0; i < _length; i++)
                values[index + i] = Get(i);
        }
        else if (array is byte[] bytes)
        {
            Copying.CheckRoom(bytes, index, (_length + 7) / 8, CopyChecks.Untyped);
            Bytes[..((_length + 7) / 8)].CopyTo(bytes.AsSpan(index));
        }
        else
            throw new ArgumentException(
                "Only supported array types for CopyTo on BitArrays are Boolean[], Int32[] and Byte[].", nameof(array));
    }

    public IEnumerator GetEnumerator() => new IndexEnumerator<bool, Bits>(new Bits(this));

    private static T Given<T>(T argument, string name) => argument ?? throw new ArgumentNullException(name);

    private static int WordsFor(int length) => (int)(((uint)length + 31) >> 5);

    /// <summary>By 1 to 31 bits, which come in from the word above.</summary>
    private static void ShiftDown(Span<int> words, int bits, int above)
    {
        if (words.IsEmpty)
            return;
        for (int i = 0; i < words.Length - 1; i++)
            words[i] = words[i] >>> bits | words[i + 1] << (32 - bits);
        words[^1] = words[^1] >>> bits | above << (32 - bits);
    }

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

    private readonly struct Bits(BitArray array) : IIndexed<bool>
    {
        public int Count => array._length;
        public int Version => array._version;

        public bool At(int index) => array.Get(index);
    }
}
