using System.Buffers;
using System.Runtime.CompilerServices;

namespace System.Text;

public readonly partial struct Rune
{
    private const int LongestInUtf8 = 4;

    public static OperationStatus DecodeFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        charsConsumed = Math.Min(source.Length, 1);
        if (!source.IsEmpty && TryCreate(source[0], out result))
            return OperationStatus.Done;
        if (source.Length > 1 && TryCreate(source[0], source[1], out result))
        {
            charsConsumed = 2;
            return OperationStatus.Done;
        }
        result = ReplacementChar;
        bool isCut = source.IsEmpty || source.Length == 1 && char.IsHighSurrogate(source[0]);
        return isCut ? OperationStatus.NeedMoreData : OperationStatus.InvalidData;
    }

    public static OperationStatus DecodeLastFromUtf16(ReadOnlySpan<char> source, out Rune result, out int charsConsumed)
    {
        int length = source is [.., var high, var low] && char.IsSurrogatePair(high, low) ? 2 : 1;
        return DecodeFromUtf16(source.Slice(Math.Max(source.Length - length, 0)), out result, out charsConsumed);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        if (source.IsEmpty || source[0] >= 0x80)
            return DecodeSequence(source, out result, out bytesConsumed);
        result = new Rune(source[0]);
        bytesConsumed = 1;
        return OperationStatus.Done;
    }

    public static OperationStatus DecodeLastFromUtf8(ReadOnlySpan<byte> source, out Rune value, out int bytesConsumed)
    {
        // The last sequence is the longest tail that is read whole. A single byte always is.
        for (int length = Math.Min(source.Length, LongestInUtf8); ; length--)
        {
            OperationStatus status = DecodeFromUtf8(source.Slice(source.Length - length), out value, out bytesConsumed);
            if (bytesConsumed == length)
                return status;
        }
    }

    /// <summary>
    /// What is consumed of a bad sequence is the longest start that a good one could have, or else one byte.
    /// </summary>
    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private static OperationStatus DecodeSequence(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        result = ReplacementChar;
        bytesConsumed = Math.Min(source.Length, 1);
        if (source.IsEmpty)
            return OperationStatus.NeedMoreData;
        int first = source[0];
        if (first is < 0xC2 or > 0xF4)
            return OperationStatus.InvalidData;
        int length = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
        int value = first & 0x7F >> length;
        // The second byte rules out longer forms than are needed, surrogates, and what lies past the last plane.
        int low = first == 0xE0 ? 0xA0 : first == 0xF0 ? 0x90 : 0x80;
        int high = first == 0xED ? 0x9F : first == 0xF4 ? 0x8F : 0xBF;
        for (int i = 1; i < length; i++)
        {
            if (i == source.Length)
                return OperationStatus.NeedMoreData;
            if (source[i] < low || source[i] > high)
                return OperationStatus.InvalidData;
            value = value << 6 | source[i] & 0x3F;
            bytesConsumed = i + 1;
            (low, high) = (0x80, 0xBF);
        }
        result = new Rune(value);
        return OperationStatus.Done;
    }
}
