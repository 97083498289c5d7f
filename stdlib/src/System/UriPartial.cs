namespace System;

public enum UriPartial
{
    Scheme,
    Authority,
    Path,
    Query,
}
