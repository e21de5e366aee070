// Runs a bundle's C driver against its Verilated AXI wrapper. Each line of input is a command, and gets one
// line of output: the driver's status, its output in hex, and whether the device still holds a key.
//
//   public KEY | ecdh KEY POINT | check POINT | sized-public KEY | sized-ecdh KEY POINT | cofactor KEY POINT
//   sign KEY NONCE DIGEST | verify POINT DIGEST SIGNATURE | load NAME | load-own F A B X Y N H
//   source working|failing|stuck|none

#include <algorithm>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#include "Vdevice.h"
#include "Vdevice___024root.h"
#include "acme_driver.h"

static void tick(Vdevice &bus) {
  bus.clk_i = 1;
  bus.eval();
  bus.clk_i = 0;
  bus.eval();
}

static uint32_t read_register(void *context, uint32_t offset) {
  Vdevice &bus = *static_cast<Vdevice *>(context);
  bus.s_axi_araddr = offset;
  bus.s_axi_arvalid = 1;
  do tick(bus); while (!bus.s_axi_rvalid);
  bus.s_axi_arvalid = 0;
  const uint32_t value = bus.s_axi_rdata;
  if (bus.s_axi_rresp != 0) throw std::runtime_error("a read was refused");
  tick(bus);
  return value;
}

static void write_register(void *context, uint32_t offset, uint32_t value) {
  Vdevice &bus = *static_cast<Vdevice *>(context);
  bus.s_axi_awaddr = offset;
  bus.s_axi_wdata = value;
  bus.s_axi_awvalid = bus.s_axi_wvalid = 1;
  tick(bus);
  bus.s_axi_awvalid = bus.s_axi_wvalid = 0;
  while (!bus.s_axi_bvalid) tick(bus);
  if (bus.s_axi_bresp != 0) throw std::runtime_error("a write was refused");
  tick(bus);
}

static std::vector<uint8_t> next_bytes(std::istream &words) {
  std::string hex;
  words >> hex;
  std::vector<uint8_t> bytes;
  for (size_t i = 0; i < hex.size(); i += 2) bytes.push_back(std::stoi(hex.substr(i, 2), nullptr, 16));
  return bytes;
}

static bool holds_key(const Vdevice &bus) {
  const auto &key = bus.rootp->acme_axi__DOT__k_q;
  const auto *bytes = reinterpret_cast<const uint8_t *>(&key);
  return std::vector<uint8_t>(bytes, bytes + sizeof key) != std::vector<uint8_t>(sizeof key, 0);
}

#ifdef ACME_LOAD
static int load(const acme_device &device, const std::string &command, std::istream &words) {
  std::string text[6];
  uint32_t cofactor = 0;
  for (std::string &part : text) words >> part;
  words >> cofactor;
  if (command == "load") return acme_load_named_curve(&device, text[0].c_str());
  const acme_curve curve = {text[0].c_str(), text[1].c_str(), text[2].c_str(), text[3].c_str(),
                            text[4].c_str(), text[5].c_str(), cofactor};
  return acme_load_curve(&device, &curve);
}

// A call has room for the largest curve, and may use only the loaded one's length.
static void cut_to_length(std::vector<uint8_t> &out, const std::string &command) {
  const size_t point = 1 + 2 * acme_field_bytes();
  const bool is_point = command.find("public") != std::string::npos;
  const size_t length = command == "sign" ? 2 * acme_order_bytes() : is_point ? point : acme_field_bytes();
  for (; out.size() > length; out.pop_back()) {
    if (out.back() != 0xaa) throw std::runtime_error("the driver wrote past its output");
  }
}
#endif

#ifdef ACME_RANDOM
static int draw_well(void *, uint8_t *bytes, size_t length) {
  for (size_t i = 0; i < length; i++) bytes[i] = rand();
  return 1;
}

static int draw_zeros(void *, uint8_t *bytes, size_t length) {
  std::fill_n(bytes, length, 0);
  return 1;
}

static int fail_to_draw(void *context, uint8_t *bytes, size_t length) {
  return draw_well(context, bytes, length) - 1;
}
#endif

int main() {
  Vdevice bus;
  bus.s_axi_wstrb = 15;
  bus.s_axi_bready = bus.s_axi_rready = 1;
  bus.clk_i = bus.rst_ni = 0;
  bus.eval();
  for (int i = 0; i < 2; i++) tick(bus);
  bus.rst_ni = 1;
  acme_device device = {read_register, write_register, &bus};

  for (std::string line, command; std::getline(std::cin, line);) {
    std::istringstream words(line);
    words >> command;
#ifdef ACME_LOAD
    if (command.rfind("load", 0) == 0) {
      const int status = load(device, command, words);
      printf("%d  %s\n", status, holds_key(bus) ? "key-held" : "cleared");
      continue;
    }
#endif
#ifdef ACME_RANDOM
    if (command == "source") {
      words >> command;
      device.random = nullptr;
      if (command == "working") device.random = draw_well;
      if (command == "stuck") device.random = draw_zeros;
      if (command == "failing") device.random = fail_to_draw;
      printf("0  %s\n", holds_key(bus) ? "key-held" : "cleared");
      continue;
    }
#endif
    const auto a = next_bytes(words), b = next_bytes(words), c = next_bytes(words);
    std::vector<uint8_t> out;
    const auto room = [&](size_t length) {
      out.assign(length, 0xaa);
      return out.data();
    };
    int status = -1;
    if (command == "public") status = acme_public_key(&device, a.data(), room(ACME_POINT_BYTES));
    if (command == "ecdh") status = acme_ecdh(&device, a.data(), b.data(), b.size(), room(ACME_BYTES));
// The driver of a Montgomery curve has none of these.
#ifdef ACME_SIGNATURE_BYTES
    if (command == "check") status = acme_check_point(a.data(), a.size());
    if (command == "sized-public") status = acme_public_key_sized(&device, a.data(), a.size(), room(ACME_POINT_BYTES));
    if (command == "sized-ecdh") status = acme_ecdh_sized(&device, a.data(), a.size(), b.data(), b.size(), room(ACME_BYTES));
    if (command == "cofactor") status = acme_ecdh_cofactor(&device, a.data(), a.size(), b.data(), b.size(), room(ACME_BYTES));
    if (command == "verify") status = acme_ecdsa_verify(&device, a.data(), a.size(), b.data(), b.size(), c.data());
    if (command == "sign") {
      status = acme_ecdsa_sign(&device, a.data(), a.size(), b.data(), b.size(), c.data(), c.size(), room(ACME_SIGNATURE_BYTES));
    }
#endif
#ifdef ACME_LOAD
    cut_to_length(out, command);
#endif
    printf("%d ", status);
    for (const uint8_t byte : out) printf("%02x", byte);
    printf(" %s\n", holds_key(bus) ? "key-held" : "cleared");
  }
}
