namespace Minics.Uris;

/// <summary>Why a text is not an absolute URI. Up to `Empty`, it can still be a relative one.</summary>
internal enum UriFault
{
    None,
    BadFormat,
    BadScheme,
    BadAuthority,
    Empty,
    LongScheme,
    UnrootedDrive,
    BadHost,
    BadPort,
    NotRelative
}
