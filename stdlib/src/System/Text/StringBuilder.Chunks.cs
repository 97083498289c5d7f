namespace System.Text;

public sealed partial class StringBuilder
{
    public ChunkEnumerator GetChunks() => new ChunkEnumerator(_chars.AsMemory(0, _length));

    /// <summary>The text is all in one chunk.</summary>
    public struct ChunkEnumerator
    {
        private int _steps;

        internal ChunkEnumerator(ReadOnlyMemory<char> text) => Current = text;

        public ReadOnlyMemory<char> Current { get; }

        public ChunkEnumerator GetEnumerator() => this;

        public bool MoveNext() => _steps++ == 0;
    }
}
