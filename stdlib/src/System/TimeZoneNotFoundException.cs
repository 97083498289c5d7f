namespace System;

public class TimeZoneNotFoundException : Exception
{
    public TimeZoneNotFoundException() { }

    public TimeZoneNotFoundException(string message) : base(message) { }
}
