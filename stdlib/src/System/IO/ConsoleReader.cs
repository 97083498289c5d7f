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
        // Another thread may take what this one has peeked at.
        while (count > 0 && Peek() >= 0)
        {
            // Only what is at hand is given, since the writer may be waiting for an answer to it.
            int total = Terminal.TakeChars(ref room._reference, count);
            if (total != 0)
                return total > 0 ? total : Console.DecodedInput.Read(buffer, index, count);
        }
        return 0;
    }

    public override int ReadBlock(char[] buffer, int index, int count)
    {
        lock (this)
            return base.ReadBlock(buffer, index, count);
    }

    public override string ReadLine() => Terminal.ReadLine();

    public override string ReadToEnd()
    {
        lock (this)
            return base.ReadToEnd();
    }
}
