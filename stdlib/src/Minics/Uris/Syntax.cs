using System;

namespace Minics.Uris;

/// <summary>What a scheme allows in its URIs.</summary>
[Flags]
internal enum Syntax
{
    None = 0,

    /// <summary>The scheme must be followed by "//" and a host.</summary>
    Authority = 1,

    /// <summary>There is an authority if the scheme is followed by "//", and otherwise the path is opaque.</summary>
    OptionalAuthority = 2,

    /// <summary>A user and a host come straight after the scheme, as in mailto.</summary>
    BareAuthority = 4,
    EmptyHost = 8,
    UserInfo = 16,
    Port = 32,
    Query = 64,

    /// <summary>Backslashes become slashes, and the segments "." and ".." are removed.</summary>
    Hierarchy = 128,

    /// <summary>An escaped slash is a slash.</summary>
    PlainSlashes = 256,

    /// <summary>The path may be a drive's or a share's.</summary>
    Files = 512,

    /// <summary>The host must be a domain or an address, and not merely the name of a machine.</summary>
    InternetHost = 1024
}
