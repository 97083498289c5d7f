using System.Buffers;
using Minics;
using Minics.Encodings;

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

    public static OperationStatus DecodeFromUtf8(ReadOnlySpan<byte> source, out Rune result, out int bytesConsumed)
    {
        Span<char> units = stackalloc char[2];
        int length = Math.Min(source.Length, LongestInUtf8);
        Transcoding.Decode(
            Transcoding.Utf8, ref source._reference, length, ref units[0], units.Length, out var progress);
        if (DecodeFromUtf16(units.Slice(0, progress.Written), out result, out _) == OperationStatus.Done)
        {
            bytesConsumed = result.Utf8SequenceLength;
            return OperationStatus.Done;
        }
        bytesConsumed = progress.FaultLength;
        return progress.Stop == Stop.Invalid ? OperationStatus.InvalidData : OperationStatus.NeedMoreData;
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
}
