# make host    builds build/host, which uses a board for keys, ECDH and ECDSA. It needs OpenSSL 3: apt install libssl-dev

.PHONY: host

host:
	mkdir -p build
	$(CC) -O2 -Wall -Wextra $(CFLAGS) -Idriver -o build/host host/*.c driver/tauscope_driver.c $(LDFLAGS) -lcrypto
