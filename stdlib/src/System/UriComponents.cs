namespace System;

[Flags]
public enum UriComponents
{
    Scheme = 1,
    UserInfo = 2,
    Host = 4,
    Port = 8,
    Path = 16,
    Query = 32,
    Fragment = 64,
    StrongPort = 128,
    NormalizedHost = 256,
    KeepDelimiter = 1 << 30,
    SerializationInfoString = 1 << 31,
    SchemeAndServer = Scheme | Host | Port,
    PathAndQuery = Path | Query,
    HttpRequestUrl = SchemeAndServer | PathAndQuery,
    AbsoluteUri = HttpRequestUrl | UserInfo | Fragment,
    HostAndPort = Host | StrongPort,
    StrongAuthority = UserInfo | HostAndPort,
}
