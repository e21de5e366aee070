//! Why a key is refused: what it is, and the command that makes one of it that can be read.

pub(super) struct Fault {
    pub cause: String,
    pub mend: &'static str,
}

/// A key's part, or why it cannot be had.
pub(super) type Read<T> = Result<T, Fault>;

fn fault(cause: impl Into<String>, mend: &'static str) -> Fault {
    Fault { cause: cause.into(), mend }
}

pub(super) fn no_key() -> Fault {
    fault("It holds no key.", "Give a key or a certificate in PEM or DER, or a JWK.")
}

pub(super) fn several() -> Fault {
    fault("It holds several keys.", "Give one of them.")
}

pub(super) fn damaged() -> Fault {
    fault("The key is damaged.", "Copy all of it again.")
}

pub(super) fn encrypted() -> Fault {
    fault("The key is encrypted.", "Decrypt it first: openssl pkey -in FILE -out key.pem")
}

pub(super) fn archive() -> Fault {
    fault(
        "It is a PKCS #12 archive.",
        "Take the key out: openssl pkcs12 -in FILE -nocerts -nodes -out key.pem",
    )
}

pub(super) fn openssh_private() -> Fault {
    let mend = "Convert a copy of it: cp FILE key.pem && ssh-keygen -p -N '' -m PKCS8 -f key.pem";
    fault("It is an OpenSSH private key.", mend)
}

pub(super) fn openssh_public() -> Fault {
    fault("It is an OpenSSH public key.", "Convert it: ssh-keygen -e -m PKCS8 -f FILE > key.pem")
}

/// A key of some other algorithm, which no command converts.
pub(super) fn foreign(algorithm: &str) -> Fault {
    let cause = format!("It is a key for {algorithm}, and not for ECDH or ECDSA.");
    fault(cause, "Make one with: openssl ecparam -name prime256v1 -genkey -out key.pem")
}

pub(super) fn unnamed_curve() -> Fault {
    fault("The key does not name its curve.", "Convert it: openssl ec -in FILE -param_enc named_curve")
}

pub(super) fn unknown_curve(name: &str) -> Fault {
    let mend = "Give a key on another curve, or define this one by the numbers that this prints: \
                openssl ec -in FILE -param_enc explicit -text";
    fault(format!("The key's curve, {name}, is not one of Tauscope's."), mend)
}
