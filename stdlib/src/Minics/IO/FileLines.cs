using System;
using System.Collections;
using System.Collections.Generic;
using System.IO;
using System.Text;
using System.Threading;

namespace Minics.IO;

/// <summary>
/// The lines of a file. It is opened at once, so that a missing one is reported by the call that named it.
/// </summary>
internal sealed class FileLines(string path, Encoding encoding) : IEnumerable<string>, IEnumerator<string>
{
    private StreamReader _reader = StreamReader.ForWholeFile(path, encoding);
    private int _isEnumerating;

    public string Current { get; private set; }

    object IEnumerator.Current => Current;

    public IEnumerator<string> GetEnumerator()
    {
        FileLines lines = Interlocked.Exchange(ref _isEnumerating, 1) == 0 ? this : new FileLines(path, encoding);
        lines._isEnumerating = 1;
        return lines;
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    public bool MoveNext()
    {
        Current = _reader?.ReadLine();
        if (Current == null)
            Dispose();
        return Current != null;
    }

    public void Reset() => throw new NotSupportedException();

    public void Dispose()
    {
        _reader?.Dispose();
        _reader = null;
    }
}
