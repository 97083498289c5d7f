using Minics;

namespace System.IO;

/// <summary>Console.In, until the program replaces it or chooses an encoding other than UTF-8.</summary>
internal sealed class ConsoleReader : TextReader
{
    public override int Peek() => Terminal.ReadChar(consume: false);

    public override int Read() => Terminal.ReadChar(consume: true);

    public override int Read(char[] buffer, int index, int count)
    {
        Span<char> room = Minics.IO.StreamErrors.CheckedPart(buffer, index, count);
        if (count == 0 || Peek() < 0)
            return 0;
        // Only what is at hand is given, since the writer may be waiting for an answer to it.
        int total = Terminal.TakeChars(ref room._reference, count);
        return total >= 0 ? total : Console.DecodedInput.Read(buffer, index, count);
    }

    public override string ReadLine() => Terminal.ReadLine();
}
