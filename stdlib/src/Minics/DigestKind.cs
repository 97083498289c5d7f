namespace Minics;

internal enum DigestKind
{
    Md5,
    Sha1,
    Sha256,
}
