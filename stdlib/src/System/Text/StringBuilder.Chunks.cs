namespace System.Text;

public sealed partial class StringBuilder
{
    public ChunkEnumerator GetChunks() => new ChunkEnumerator(_chars.AsMemory(0, _length));

    /// <summary>The text is all in one chunk.</summary>
    public struct ChunkEnumerator
    {
        private readonly ReadOnlyMemory<char> _text;
        private int _steps;

        internal ChunkEnumerator(ReadOnlyMemory<char> text) => _text = text;

        public ReadOnlyMemory<char> Current => _steps > 0 ? _text : throw Minics.Errors.NoCurrent();

        public ChunkEnumerator GetEnumerator() => this;

        public bool MoveNext() => _steps++ == 0;
    }
}
