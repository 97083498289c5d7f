using Minics;

namespace System;

public class UriFormatException : FormatException, ISerializableOnDotNet
{
    public UriFormatException() { }

    public UriFormatException(string textString) : base(textString) { }

    public UriFormatException(string textString, Exception e) : base(textString, e) { }
}
