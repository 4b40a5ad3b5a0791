import { expect, test } from 'vitest'
import { lanAddresses } from './address.ts'

const at = (address, more = {}) => [
  { address, family: 'IPv4', internal: false, mac: '11:22:33:44:55:66', ...more },
]

test.each([
  ['Docker', { docker0: at('172.17.0.1'), wlan0: at('172.20.10.2') }, '172.20.10.2'],
  ['WSL', { 'vEthernet (WSL)': at('192.168.80.1'), 'Wi-Fi': at('10.0.0.7') }, '10.0.0.7'],
  [
    'VirtualBox',
    { 'Ethernet 2': at('192.168.56.1', { mac: '0a:00:27:00:00:05' }), 'Wi-Fi': at('192.168.1.9') },
    '192.168.1.9',
  ],
  ['a VPN', { utun3: at('10.8.0.2'), en0: at('10.0.0.7') }, '10.0.0.7'],
  ['a public address', { eth0: at('203.0.113.5'), eth1: at('192.168.1.9') }, '192.168.1.9'],
])("the home network's address comes before that of %s", (_, adapters, first) => {
  expect(lanAddresses(adapters)[0]).toBe(first)
})

test('loopback, IPv6 and an adapter with no network are left out', () => {
  const adapters = {
    lo: at('127.0.0.1', { internal: true }),
    en0: at('fe80::1', { family: 'IPv6' }),
    en1: at('169.254.3.4'),
  }
  expect(lanAddresses(adapters)).toEqual([])
})
