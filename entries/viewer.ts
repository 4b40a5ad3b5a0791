export * from '@aerobrake/viewer'
