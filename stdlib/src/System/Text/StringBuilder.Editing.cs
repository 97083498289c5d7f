using Minics;

namespace System.Text;

public sealed partial class StringBuilder
{
    public StringBuilder Insert(int index, ReadOnlySpan<char> value)
    {
        value.CopyTo(MakeRoom(index, value.Length));
        return this;
    }

    public StringBuilder Insert(int index, string value) => Insert(index, value.AsSpan());

    public StringBuilder Insert(int index, char value) => Insert(index, new ReadOnlySpan<char>(ref value, 1));

    public StringBuilder Insert(int index, char[] value) => Insert(index, new ReadOnlySpan<char>(value));

    public StringBuilder Insert(int index, char[] value, int startIndex, int charCount)
    {
        if ((uint)index > (uint)_length)
            throw Errors.IndexMustBeAtMost(nameof(index));
        CheckSource(value, startIndex, charCount, nameof(charCount));
        return Insert(index, Part(value, startIndex, charCount, nameof(charCount), nameof(startIndex)));
    }

    public StringBuilder Insert(int index, object value) => value == null ? this : Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, string value, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        ReadOnlySpan<char> text = value;
        if ((uint)index <= (uint)_length && (long)text.Length * count > MaxCapacity - _length)
            Faults.OutOfMemory();
        for (Span<char> room = MakeRoom(index, text.Length * count); !room.IsEmpty; room = room.Slice(text.Length))
            text.CopyTo(room);
        return this;
    }

    public StringBuilder Insert(int index, bool value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, sbyte value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, byte value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, short value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, ushort value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, int value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, uint value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, long value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, ulong value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, float value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, double value) => Insert(index, value.ToString(), 1);

    public StringBuilder Insert(int index, decimal value) => Insert(index, value.ToString(), 1);

    public StringBuilder Remove(int startIndex, int length)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, nameof(startIndex));
        if (length > _length - startIndex)
            throw Errors.IndexMustBeAtMost(nameof(length));
        _length -= length;
        Blocks.Copy(_chars, startIndex + length, _chars, startIndex, _length - startIndex);
        return this;
    }

    public StringBuilder Replace(char oldChar, char newChar) => Replace(oldChar, newChar, 0, _length);

    public StringBuilder Replace(char oldChar, char newChar, int startIndex, int count)
    {
        Searched(startIndex, count).Replace(oldChar, newChar);
        return this;
    }

    public StringBuilder Replace(string oldValue, string newValue) => Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(string oldValue, string newValue, int startIndex, int count)
    {
        Searched(startIndex, count);
        ArgumentNullException.ThrowIfNull(oldValue, nameof(oldValue));
        return Replace(oldValue.AsSpan(), newValue.AsSpan(), startIndex, count);
    }

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue) =>
        Replace(oldValue, newValue, 0, _length);

    public StringBuilder Replace(ReadOnlySpan<char> oldValue, ReadOnlySpan<char> newValue, int startIndex, int count)
    {
        Span<char> searched = Searched(startIndex, count);
        if (oldValue.IsEmpty)
            ArgumentException.ThrowIfNullOrEmpty("", nameof(oldValue));
        if (Edits.Replace(searched, oldValue, newValue, ignoreCase: false) is not { } replaced)
            return this;
        // The room is made or taken at the end, so that only what follows the part moves.
        if (replaced.Length > count)
            MakeRoom(startIndex + count, replaced.Length - count);
        else
            Remove(startIndex + replaced.Length, count - replaced.Length);
        replaced.CopyTo(Text.Slice(startIndex));
        return this;
    }

    public void CopyTo(int sourceIndex, char[] destination, int destinationIndex, int count)
    {
        ArgumentNullException.ThrowIfNull(destination, nameof(destination));
        ArgumentOutOfRangeException.ThrowIfNegative(destinationIndex, nameof(destinationIndex));
        if (destinationIndex > destination.Length - count)
        {
            throw new ArgumentException(
                "Either offset did not refer to a position in the string, or there is an insufficient length of "
                    + "destination character array.");
        }
        CopyTo(sourceIndex, destination.AsSpan(destinationIndex), count);
    }

    public void CopyTo(int sourceIndex, Span<char> destination, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        if ((uint)sourceIndex > (uint)_length)
            throw Errors.IndexMustBeAtMost(nameof(sourceIndex));
        if (count > _length - sourceIndex)
            throw new ArgumentException("Source string was not long enough. Check sourceIndex and count.");
        Text.Slice(sourceIndex, count).CopyTo(destination);
    }

    private Span<char> Searched(int startIndex, int count)
    {
        if ((uint)startIndex > (uint)_length)
            throw Errors.IndexMustBeAtMost(nameof(startIndex));
        if ((uint)count > (uint)(_length - startIndex))
            throw Errors.IndexMustBeAtMost(nameof(count));
        return Text.Slice(startIndex, count);
    }

    /// <summary>Opens a gap in the text.</summary>
    private Span<char> MakeRoom(int index, int count)
    {
        if ((uint)index > (uint)_length)
            throw Errors.IndexMustBeAtMost(nameof(index));
        if (count > _chars.Length - _length)
            Grow(_length, count, "requiredLength");
        Blocks.Copy(_chars, index, _chars, index + count, _length - index);
        _length += count;
        return Text.Slice(index, count);
    }
}
